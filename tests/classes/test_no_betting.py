import pytest

from games.models import ChatMessage, LedgerEntry, Player, Table
from tests.classes.school import School, sign_in
from tests.matches.play import known_match
from tests.support.cast import shared_table
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite

WITH_MONEY = ["/blackjack/", "/blackjack/casino/", "/bank/", "/history/", "/history.csv", "/stats/"]
NEVER = ["/tables/", "/matches/", "/leaderboard/", "/accounts/", "/accounts/signup/", "/admin/"]
THEIRS = ["/", "/learn/", "/daily/", "/guess/", "/practice/", "/practice/counting/", "/rules/"]


@pytest.fixture
def pia(school):
    return school.sign_in("Pia")


def post(visitor, path, **fields):
    form = visitor.open("/join/").form("Join")
    form.path = path
    return visitor.send(form, **fields)


def test_a_pupil_is_shown_no_money_and_no_link_that_is_refused(pia):
    links = set()
    for path in THEIRS:
        page = pia.open(path)
        assert (page.status, page.text("#who")) == (200, "Pia Not you?")
        assert not page.soup.select("[data-balance]")
        links |= {link["href"].partition("#")[0] for link in page.soup.select("a[href^='/']")}
    assert links.isdisjoint([*WITH_MONEY, *NEVER, "/classes/"])
    pia.open("/guess/")
    assert "data-balance" not in pia.press("Send", htmx=True, answer="10").html


def test_the_server_refuses_them_too(pia, bob):
    table = Table.objects.get(code=shared_table(bob).code)
    for path in (*WITH_MONEY, *NEVER, table.get_absolute_url()):
        assert pia.open(path).status == 403, path
        assert post(pia, path, do="loan", key="12345678").status == 403, path
    assert post(pia, table.get_absolute_url() + "sit/").status == 403
    assert "not turned play-money tables on" in post(pia, "/computer/", game="casino").text()
    code = Visitor().open(table.get_absolute_url()).attribute("data-join-code")
    assert "has bets" in sign_in(code, pia).page.text("#join-error")
    assert LedgerEntry.objects.filter(player__is_pupil=True).count() == 1
    assert Table.objects.count() == 1


def test_outside_the_class_they_have_a_made_up_name_and_no_chat(pia, bob, as_bob):
    as_bob.open("/tables/")
    race = as_bob.press("Open a race", visibility="public").path
    as_bob.send(as_bob.page.form_of(as_bob.page.soup.select_one("#chat-panel button")), text="Hi!!")
    pia.open(race)
    page = pia.press("Sit down")
    assert "Hi!!" not in page.html + pia.open(race, htmx=True).html
    assert "no chat" in post(pia, race, do="say", text="Hello", key="12345678").text("#notice")
    assert ChatMessage.objects.count() == 1
    match = known_match(bob, is_public=True).get_absolute_url()
    pia.open(match)
    pia.press("Join")
    made_up = Player.objects.get(is_pupil=True).name
    for path in (race, match):
        assert made_up in as_bob.open(path).text()
        assert "Pia" not in as_bob.page.text()


def test_the_teacher_can_open_their_own_tables_and_classmates(school, pia, bob, as_bob):
    school.press("Turn play-money tables on")
    assert {pia.open(path).status for path in WITH_MONEY} == {200}
    assert {pia.open(path).status for path in NEVER} == {403}
    assert pia.open(f"/t/{shared_table(bob).code}/").status == 403
    pia.open("/")
    table, raj = pia.press("Open a table").path, school.sign_in("Raj")
    assert not pia.page.soup.select("#chat-panel")
    assert table in raj.page.html
    raj.open(table)
    assert raj.press("Sit down").balance == 1000
    assert "Raj" in pia.open(table).text("main")
    assert School(as_bob, "Una").sign_in("Una").open(table).status == 404

    school.press("Turn play-money tables off")
    assert (raj.open("/blackjack/").status, raj.open(table).status) == (403, 404)
