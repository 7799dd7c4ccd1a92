from playwright.sync_api import expect

from games.history.audit import mismatches
from games.models import Round
from tests.support.browsing import PHONE, button, check_accessible, go_without_edges, press


def test_a_visitor_plays_five_rounds_against_the_computer(new_page):
    page = new_page(**PHONE)
    go_without_edges(page)
    page.goto("/tables/")
    button(page, "Play with the computer").click()
    page.wait_for_url("**/t/**")
    expect(page.locator(".seat .computer-mark")).to_have_count(3)
    hold, decline = button(page, "Hold"), button(page, "Decline")
    round_is_over = page.locator("#state[data-phase=reveal]")
    for number in range(1, 6):
        expect(page.locator("#facts")).to_contain_text(f"Round {number} of 5")
        press(page, "Bet")
        while not round_is_over.count():
            expect(hold.or_(decline).or_(round_is_over)).not_to_have_count(0, timeout=30_000)
            if hold.count() or decline.count():
                press(page, "Hold" if hold.count() else "Decline")
        expect(page.locator("#proof")).to_contain_text("it was fair")

    expect(page.locator("#winners li")).to_have_count(4)
    expect(page.locator("#winners li", has_text="(computer)")).to_have_count(3)
    check_accessible(page)
    page.get_by_role("link", name="Last round").click()
    page.wait_for_url("**/rounds/**")
    button(page, "Verify").click()
    expect(page.get_by_text("this round was fair")).to_be_visible()
    assert (Round.objects.count(), mismatches()) == (5, [])
