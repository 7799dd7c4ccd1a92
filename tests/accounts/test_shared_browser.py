"""Pupils who take turns at one browser."""

from datetime import timedelta

import pytest
from django.core.management import call_command

from games.accounts.cleanup import clean_up
from games.models import Player, Table
from games.rooms.join_codes import join_code_of
from tests.matches.play import known_hand, known_match, look, play_well, press, pupil, rows
from tests.support.cast import set_balance, shared_table
from tests.support.visitor import PASSWORD, Visitor

pytestmark = pytest.mark.sqlite


@pytest.fixture
def homework(bob):
    return known_match(bob, pace="own")


@pytest.fixture
def browser(homework):
    """Pia has played one hand at it, and has $12."""
    visitor = pupil(homework, "Pia")
    press(visitor, "Deal")
    play_well(visitor, known_hand(1))
    set_balance(Player.objects.get(name="Pia"), 1200)
    return visitor


def type_code(visitor, room, name):
    visitor.open("/join/")
    return visitor.press("Join", code=join_code_of(room), nickname=name)


def results(match):
    return list(match.entries.order_by("pk").values_list("name", "right"))


def test_someone_else_is_a_new_guest_and_the_first_comes_back_by_name(browser, homework):
    page = type_code(browser, homework, "Ben")
    assert page.offers("Still me")
    assert results(homework) == [("Pia", 1)]

    page = browser.press("Someone else")
    assert (page.text("#playing-as"), page.balance) == ("Playing as Ben · Not you?", 1000)
    assert results(homework) == [("Pia", 1), ("Ben", 0)]

    page = type_code(browser, homework, " pia ")
    assert (page.text("#playing-as"), page.balance) == ("Playing as Pia · Not you?", 1200)
    assert type_code(browser, homework, "Ben").balance == 1000
    assert Player.objects.filter(is_guest=True).count() == 2


def test_the_name_brings_nobody_back_at_another_browser(browser, homework):
    type_code(browser, homework, "Ben")
    browser.press("Someone else")
    page = pupil(homework, "Pia").page
    assert (page.text("#playing-as"), page.balance) == ("Playing as Pia (2) · Not you?", 1000)


def test_still_me_renames_the_guest_but_no_result(browser, homework, bob):
    second = known_match(bob, pace="own")
    browser.open(second.get_absolute_url())
    browser.press("Join", nickname="Pia K")
    assert browser.press("Still me").balance == 1200
    assert (results(homework), results(second)) == ([("Pia", 1)], [("Pia K", 0)])


@pytest.mark.parametrize("rules", ["classic", 100])
def test_a_table_or_a_race_asks_too(browser, bob, rules):
    table = Table.objects.get(code=shared_table(bob, rules=rules).code)
    type_code(browser, table, "Ben")
    assert browser.press("Someone else").offers("Leave")
    assert list(table.seats.values_list("player__name", flat=True)) == ["Ben"]


def test_an_invitation_left_open_asks_too(homework, bob):
    visitor = Visitor()
    invitation = visitor.open(f"/t/{shared_table(bob).code}/").form("Sit down")
    token = type_code(visitor, homework, "Pia").value("csrfmiddlewaretoken")
    assert visitor.send(invitation, nickname="Ben", csrfmiddlewaretoken=token).offers("Still me")


def test_a_guest_with_no_name_is_not_asked(homework):
    page = type_code(Visitor.guest(), homework, "Pia")
    assert page.text("#playing-as") == "Playing as Pia · Not you?"
    assert Player.objects.filter(is_guest=True).count() == 1


def test_a_room_that_refuses_someone_else_changes_nothing(browser, homework, as_bob):
    type_code(browser, homework, "Ben")
    as_bob.open(homework.get_absolute_url())
    as_bob.press("Lock")
    assert "locked" in browser.press("Someone else").text(".error")
    assert (browser.page.balance, Player.objects.filter(name="Ben").count()) == (1200, 0)


def test_every_room_says_who_is_playing_and_not_you_leads_back(browser, homework, bob):
    shared = [f"/t/{shared_table(bob, rules=rules).code}/" for rules in ("classic", 100)]
    for path in ["/blackjack/", "/guess/", "/daily/", homework.get_absolute_url(), *shared]:
        page = browser.open(path)
        assert page.text("#playing-as") == "Playing as Pia · Not you?"
        browser.open(page.soup.select_one("#playing-as a")["href"])
        page = browser.press("Someone else", nickname="Ben")
        assert (page.path, page.text("#playing-as b"), page.balance) == (path, "Ben", 1000)
        browser.open("/accounts/switch/")
        browser.press("Someone else", nickname="Pia")


def test_two_guests_at_a_browser_cannot_share_a_name(browser, homework):
    type_code(browser, homework, "Ben")
    browser.press("Someone else")
    browser.open("/accounts/")
    assert "Another guest" in browser.press("Change nickname", nickname="PIA").text(".error")


def test_a_guest_waits_while_an_account_or_the_admin_uses_the_browser(browser, homework, root):
    browser.open("/accounts/login/?not_me")
    browser.press("Sign in", username="Bob", password=PASSWORD)
    browser.press("Sign out")
    assert type_code(browser, homework, "Pia").balance == 1200
    browser.open("/admin/")
    browser.client.post(
        "/admin/login/",
        {**browser.open("/join/").form("Join").fields, "username": "Root", "password": PASSWORD},
    )
    assert "Root" in browser.open("/accounts/switch/").text("main")
    assert browser.press("Someone else", nickname="Pia").balance == 1200


def test_signoutall_forgets_waiting_guests(browser, homework):
    type_code(browser, homework, "Ben")
    browser.press("Someone else")
    call_command("signoutall")
    assert type_code(browser, homework, "Pia").balance == 1000


def test_a_result_keeps_its_name_and_a_second_attempt_is_a_second_entry(
    wait, browser, homework, as_bob
):
    browser.open("/accounts/logout/")
    browser.press("Sign out and lose")
    type_code(browser, homework, "Pia")
    wait(timedelta(days=31))
    clean_up()
    as_bob.open(homework.get_absolute_url())
    assert [row[:2] for row in rows(look(as_bob), "#grid")] == [["Pia", "1"], ["Pia (2)", "0"]]
