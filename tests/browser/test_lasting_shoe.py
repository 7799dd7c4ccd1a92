from playwright.sync_api import expect

from games.blackjack import dealer
from games.models import Round
from tests.blackjack.test_lasting_shoe import play_out
from tests.support.browsing import (
    PHONE,
    become_guest,
    button,
    check_accessible,
    go_without_edges,
    press,
)
from tests.support.cast import own_table, set_balance


def sit_at_a_shoe(page):
    """One deck, dealt half way."""
    player = become_guest(page, "/blackjack/casino/")
    set_balance(player, 10_000)
    go_without_edges(page, but="strip")
    page.get_by_text("Table rules").click()
    presets = page.get_by_label("Like a real table")
    expect(presets).to_have_value("strip")
    page.get_by_label("Decks").select_option("1")
    expect(presets).to_have_value("")
    presets.select_option("six-to-five")
    expect(page.get_by_label("A blackjack pays")).to_have_value("6:5")
    page.get_by_label("Shuffle").select_option("50")
    press(page, "Use these rules")
    expect(page.locator("#shuffle")).to_have_text("A new shoe, freshly shuffled.")
    return player


def finish_round(page):
    for label in ("Decline", "Hold"):
        if button(page, label).count():
            press(page, label)


def play_a_fair_round(page):
    press(page, "Bet")
    finish_round(page)
    expect(page.locator("#proof")).to_contain_text("it was fair")


def verdict_on(page, played):
    page.goto(played.get_absolute_url())
    button(page, "Verify").click()
    return page.locator("#verdict")


def test_a_shoe_is_played_through_a_shuffle_and_verified(new_page):
    page = new_page(**PHONE)
    sit_at_a_shoe(page)
    expect(page.locator("#count")).to_be_hidden()
    page.get_by_text("Count", exact=True).click()
    while "next round" not in page.locator("#shuffle").inner_text():
        play_a_fair_round(page)
    expect(page.locator("#count")).to_be_visible()
    check_accessible(page)
    play_a_fair_round(page)
    expect(page.locator("#unfair")).to_be_hidden()
    page.get_by_label("Like a real table").scroll_into_view_if_needed()
    expect(page.locator("[value=strip]")).to_have_attribute("label", "Six-deck (edge 0.33%)")

    shuffled, deepest = Round.objects.order_by("-id")[:2]
    expect(verdict_on(page, shuffled)).to_contain_text("A shuffle was due, and this round starts")
    expect(verdict_on(page, deepest)).to_contain_text("cards that this browser saw dealt")
    expect(page.locator("#verdict")).to_contain_text("Verified: this round was fair.")
    expect(verdict_on(new_page(), deepest)).to_contain_text("fair, given its discards.")


def test_the_edge_is_fetched_only_while_count_is_open_and_is_never_left_stale(new_page):
    page, asked = new_page(**PHONE), []
    sit_at_a_shoe(page)
    page.route("**/coach/edge/**", lambda route: asked.append(route))
    play_a_fair_round(page)
    assert asked == []
    page.get_by_text("Count", exact=True).click()
    edge = page.locator("#edge")
    expect(edge.get_by_text("Working out your edge")).to_be_visible()
    # The next round is played while that question has no answer.
    play_a_fair_round(page)
    expect(edge.get_by_text("Working out your edge")).to_be_visible()
    while len(asked) < 2:
        page.wait_for_timeout(20)
    asked[1].continue_()
    expect(edge).to_contain_text("The true count suggests")
    check_accessible(page)


def test_a_round_whose_discards_were_altered_is_caught(new_page, monkeypatch):
    page = new_page(pace="fast")
    player = sit_at_a_shoe(page)
    check_count_waits_for_the_last_card(page)
    finish_round(page)
    expect(page.locator("#proof")).to_contain_text("it was fair")
    # The house slips a discard back into the shoe, and deals a round that is true to its seeds.
    monkeypatch.setattr(dealer, "discards_for", lambda rules, tray, seats: tray[1:])
    play_out(own_table(player, "casino"), player)
    page.reload()
    expect(page.locator("#unfair")).to_contain_text("The discards are not the")
    expect(verdict_on(page, Round.objects.latest("id"))).to_contain_text("Verification failed")


def check_count_waits_for_the_last_card(page):
    page.get_by_text("Count", exact=True).click()
    page.evaluate("""() => {
        window.counts = [];
        setInterval(() => document.querySelector(".revealing") && counts.push(count.innerText), 20);
    }""")
    before = page.locator("#count").inner_text()
    press(page, "Bet")
    assert set(page.evaluate("counts")) == {before}
    expect(page.locator("#count")).not_to_contain_text("Decks left 1.0")
