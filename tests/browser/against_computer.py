from django.utils import timezone
from playwright.sync_api import expect

from games.history.audit import mismatches
from games.models import Round, Table
from games.tables.flow import changing
from games.tables.state import TableKey
from tests.support.browsing import button, check_accessible, go_without_edges, press
from tests.support.server import wait_for


def skip_the_pause():
    Table.objects.exclude(computer_deadline=None).update(computer_deadline=timezone.now())


def end_in_a_tie():
    """The headline then names all four, and must still fit a phone."""
    with changing(TableKey(Table.objects.get(owner=None).code)) as state:
        for scorer in (*state.members.values(), *state.computers.players):
            scorer.net = 0


def play_five_rounds(page):
    """From the home page to the podium."""
    go_without_edges(page)
    page.goto("/")
    button(page, "Play with the computer").click()
    page.wait_for_url("**/t/**")
    expect(page.locator(".seat .computer-mark")).to_have_count(3)
    hold, decline = button(page, "Hold"), button(page, "Decline")
    round_is_over = page.locator("#state[data-phase=reveal]")
    ready = hold.or_(decline).or_(round_is_over)
    for number in range(1, 6):
        expect(page.locator("#facts")).to_contain_text(f"Round {number} of 5")
        press(page, "Bet")
        while not round_is_over.count():
            # Only the first round is played at its real pace.
            wait_for(ready.count if number == 1 else lambda: skip_the_pause() or ready.count(), 30)
            if hold.count() or decline.count():
                press(page, "Hold" if hold.count() else "Decline")
        expect(page.locator("#proof")).to_contain_text("it was fair")

    expect(page.locator("#winners li")).to_have_count(4)
    expect(page.locator("#winners li", has_text="(computer)")).to_have_count(3)
    check_accessible(page)
    end_in_a_tie()
    page.reload()
    expect(page.locator("#winners h2")).to_contain_text("share first place")
    check_accessible(page)
    page.get_by_role("link", name="Last round").click()
    page.wait_for_url("**/rounds/**")
    button(page, "Verify").click()
    expect(page.get_by_text("this round was fair")).to_be_visible()
    assert (Round.objects.count(), mismatches()) == (5, [])
