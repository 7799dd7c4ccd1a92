"""However a hand, a seat or an evening ends, its player is told without reloading."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.guess.state import guessers_of
from games.history.audit import mismatches
from games.models import Seat, Table
from games.tables.state import TableKey, load_table
from tests.support.browsing import PHONE, bet, button, cards, check_accessible, press
from tests.support.cast import plant_seed
from tests.support.visitor import Visitor


class Evening:
    """A host with no browser, and Ann, who comes by the link on her phone."""

    def __init__(self, server, page):
        self.host, self.page = Visitor.guest(server.url), page

    def open(self, opening="Open a table", **terms):
        self.host.open("/tables/")
        self.path = self.host.press(opening, **{"rules": "casino", "clock": "300", **terms}).path
        self.page.goto(self.path)
        if self.page.locator("#nickname").count():
            self.page.locator("#nickname").fill("Ann")
            check_accessible(self.page)
        button(self.page, "Sit down").click()
        expect(button(self.page, "Leave")).to_be_visible()

    @property
    def state(self):
        return load_table(TableKey(self.path.split("/")[2]))

    def host_presses(self, label, **typed):
        self.host.open(self.path)
        return self.host.press(label, **typed)

    def deal_a_winner(self):
        """Ann has 8, and the dealer busts if she holds."""

        def is_wanted(game):
            ranks = [game.shoe.card(position)[0] for position in range(5)]
            return ranks[0] + ranks[2] in ("53", "35", "62", "26") and {
                ranks[1],
                ranks[3],
                ranks[4],
            } <= set("78")

        plant_seed(self.state.table, "lucky", is_wanted)
        self.page.reload()
        self.page.evaluate("document.getElementById('seed').value = 'lucky'")
        bet(self.page, 2)
        expect(button(self.page, "Hold")).to_be_visible()

    def tells(self, words):
        expect(self.page.locator("#story")).to_contain_text(words)
        expect(self.page.locator("#story")).to_be_in_viewport()


@pytest.fixture
def evening(server, new_page):
    yield Evening(server, new_page(**PHONE))
    assert mismatches() == []


def test_each_end_of_a_hand(evening):
    page = evening.page

    def run_out_of_time():
        Table.objects.exclude(deadline=None).update(deadline=timezone.now())

    def remove():
        evening.host_presses(
            "Remove", member=str(evening.state.members[evening.state.seats[0].player_id].pk)
        )

    evening.open()
    paid = "Your 8 was held, and won $2.00."
    for end, words in [
        (run_out_of_time, "You ran out of time, so your hand was held."),
        (lambda: evening.host_presses("Force Ann"), "The host stopped waiting for you"),
        (lambda: press(page, "Leave"), f"You left the table. {paid}"),
        (remove, f"The host removed you from the table. {paid}"),
        (lambda: evening.host_presses("Close"), f"The host closed the table. {paid}"),
    ]:
        if not evening.state.seats:
            evening.open()
        evening.deal_a_winner()
        end()
        evening.tells(words)
        expect(page.locator("#seat-0 h2")).to_contain_text("Ann")
        expect(page.locator("[data-hand=mine]")).to_have_attribute("data-outcome", "win")
        expect(cards(page)).to_have_count(2)
    expect(page.locator("[data-place='1']")).to_contain_text("Ann")
    check_accessible(page)


def test_each_end_of_a_seat(evening):
    page = evening.page
    evening.open(rules="classic", visibility="public")
    evening.host_presses("Sit down")
    evening.host_presses("Lock")
    expect(page.locator("#facts")).to_contain_text("Locked to newcomers")
    for words in ("You missed a round.", "You missed two rounds in a row, so your seat was freed."):
        evening.host_presses("Deal")
        evening.host_presses("Start the round")
        evening.tells(words)
        if evening.host_presses("Bet").offers("Hold"):
            evening.host_presses("Hold")
    check_accessible(page)

    evening.open(visibility="public")
    Seat.objects.update(active_at=timezone.now() - timedelta(minutes=10))
    evening.tells("your seat was freed for others")
    press(page, "Sit down")
    evening.host_presses("Sit down")
    bet(page, 3)
    evening.host_presses("Close")
    evening.tells("The host closed the table. Your bet of $3.00 was returned.")


def test_a_game_night_ends_in_a_podium_and_a_rematch(evening):
    page = evening.page
    evening.open(rules="classic", rounds="5")
    evening.host_presses("Sit down")
    for number in range(1, 6):
        expect(page.locator("#facts")).to_contain_text(f"Round {number} of 5")
        press(page, "Deal")
        evening.host_presses("Deal")
        bet(page, 1)
        evening.host_presses("Bet", amount="1")
        while evening.state.live:
            if evening.host.open(evening.path).offers("Hold"):
                evening.host.press("Hold")
            else:
                press(page, "Hold")
    expect(page.locator("[data-place]")).to_have_count(2)
    expect(page.locator("[data-place]").first).to_be_in_viewport()
    expect(page.locator("[data-place]").first).to_contain_text("% accuracy")
    check_accessible(page)
    press(page, "Rematch")
    expect(page.locator("#facts")).to_contain_text("Round 1 of 5")
    expect(button(page, "Deal")).to_be_visible()


def test_each_end_of_a_race(evening, server):
    page, friend = evening.page, Visitor(server.url)
    evening.open("Open a race", ranking="skill")
    friend.open(evening.path)
    friend.press("Sit down", nickname="Bob")
    Table.objects.update(host_seen_at=timezone.now() - timedelta(minutes=2))
    press(page, "Start the race")
    page.locator("#answer").fill(str(guessers_of(evening.state)[0].secret))
    press(page, "Send")
    evening.host_presses("End the race")
    evening.tells("The host ended the race early.")
    expect(page.locator(".own-place")).to_have_text("You won, out of 2!")
    expect(page.locator(".podium li").last).to_contain_text("Bob Stopped by the host")
    check_accessible(page)

    press(page, "Rematch")
    friend.open(evening.path)
    friend.press("Rematch")
    evening.host_presses("Start the race")
    evening.host_presses("Close")
    evening.tells("The host closed the table. Your race ended after 0 tries.")
    expect(page.locator(".podium [aria-current]")).to_contain_text("Race closed")
