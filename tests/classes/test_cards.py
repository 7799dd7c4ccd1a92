import logging

from django.conf import settings

from games.accounts.cleanup import clean_up
from games.models import Player
from games.models.classes import Pupil
from games.rooms.join_codes import ALPHABET
from games.server.limits import policy
from games.server.logs import OneLine
from tests.classes.school import cards_on, play_homework, sign_in
from tests.support.visitor import Visitor

MINUTE, HOUR, DAY = 60, 3600, 86_400


def who(visitor):
    found = visitor.open("/rules/").soup.select_one("#who")
    return found and " ".join(found.text.split())


def test_a_card_signs_in_however_it_is_typed_and_is_stored_hashed(school):
    code = school.cards["Pia"]
    assert len(code) == 12
    assert set(code) <= set(ALPHABET)
    assert code not in str(list(Pupil.objects.values()))
    typed = f" {code[:4].lower()}-{code[4:8]} {code[8:]}\n"
    assert who(sign_in(typed)) == "Pia Not you?"
    assert Visitor().open(f"/join/?code={code}").value("code") == code
    assert "No card has that code" in sign_in("C" * 12).page.text("#join-error")


def test_another_card_changes_pupil_and_a_guest_keeps_their_place(school):
    browser = Visitor()
    browser.open("/accounts/switch/")
    browser.press("Someone else", nickname="Gus")
    assert who(sign_in(school.cards["Pia"], browser)).startswith("Pia")
    browser.open("/accounts/switch/")
    assert "Hello, Raj" in browser.press("Join", code=school.cards["Raj"]).text()
    browser.press("Sign out")
    browser.open("/accounts/switch/")
    browser.press("Someone else", nickname="Gus")
    assert Player.objects.filter(name="Gus").count() == 1


def test_a_sign_in_ends_with_the_browser_or_after_two_idle_hours(school, wait):
    pia = school.sign_in("Pia")
    for _ in range(3):
        assert not pia.client.cookies[settings.SESSION_COOKIE_NAME]["max-age"]
        wait(2 * HOUR - 2 * MINUTE)
        assert who(pia)
    wait(HOUR)
    pia.client.get(school.url, headers={"HX-Request": "true", "X-Poll": "1"})
    wait(HOUR + MINUTE)
    assert not who(pia)


def test_on_their_own_device_it_lasts(school, wait):
    pia = school.sign_in("Pia")
    pia.press("This device is my own")
    assert pia.client.cookies[settings.SESSION_COOKIE_NAME]["max-age"]
    wait(40 * DAY)
    clean_up()
    assert who(pia)
    sign_in(school.cards["Raj"], pia)
    assert not pia.client.cookies[settings.SESSION_COOKIE_NAME]["max-age"]


def test_a_new_card_ends_the_old_one_and_keeps_the_work(school, as_ann):
    pia, raj = school.sign_in("Pia"), school.sign_in("Raj")
    play_homework(pia, school.set_match(pace="own"), "Draw Card,Hold")
    form = as_ann.open(school.url).form("New card")
    second = cards_on(as_ann.send(form))
    assert (list(second), cards_on(as_ann.send(form))) == (["Pia"], second)
    assert (bool(who(pia)), bool(who(raj))) == (False, True)
    assert "No card" in sign_in(school.cards["Pia"]).page.text("#join-error")
    assert "Begun" in sign_in(second["Pia"]).page.text("#due")

    third = cards_on(school.press("New cards for everyone"))
    assert list(third) == ["Pia", "Raj"]
    assert not who(raj)
    assert "nothing was changed" in as_ann.send(form).text("#notice")
    assert not who(sign_in(second["Pia"]))
    assert who(sign_in(third["Pia"]))


def test_only_wrong_cards_count_against_the_limits(school, rate_limits, monkeypatch):
    two = policy.Allowance(2, 600)
    for name in ("WRONG_CODES", "GUESTS"):
        monkeypatch.setattr(policy, name, policy.Limit(name, two, two))
    assert [school.sign_in("Pia").page.status for _ in range(4)] == [200] * 4
    assert [sign_in("C" * 12).page.status for _ in range(3)] == [200, 200, 429]


def test_a_cards_address_stays_out_of_the_log():
    line = "Referer checking failed - http://x/join/?code=CDFHJKMNPRTV does not match"
    assert "CDFH" not in OneLine().format(logging.makeLogRecord({"msg": line}))
