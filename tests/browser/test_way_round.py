"""The four places, and help with the moves, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_controls import is_uncovered
from tests.matches.play import known_match
from tests.support.browsing import PHONE, become_guest, bet, check_accessible, choose_deal, press
from tests.support.cast import new_player

UPRIGHT, SIDEWAYS = {"width": 375, "height": 667}, {"width": 667, "height": 375}


def move_boxes(page):
    return [move.bounding_box() for move in page.locator(".move").all()]


@pytest.mark.parametrize("scripts", [True, False])
def test_the_four_places_are_under_a_thumb(new_page, scripts):
    page = new_page(**PHONE, java_script_enabled=scripts)
    for screen in (UPRIGHT, SIDEWAYS):
        page.set_viewport_size(screen)
        page.goto("/")
        bar = page.get_by_role("navigation", name="Main")
        assert bar.bounding_box()["y"] > screen["height"] - 64
        bar.get_by_text("Me", exact=True).tap()
        bar.get_by_text("Learn", exact=True).press("Enter")
        expect(bar.get_by_role("link", name="Leaderboard")).to_be_hidden()
        if scripts:
            check_accessible(page)
        bar.get_by_role("link", name="Rules").tap()
        page.wait_for_url("**/rules/")


@pytest.mark.parametrize("screen", [UPRIGHT, SIDEWAYS, {"width": 1280, "height": 800}])
def test_a_matchs_moves_are_alike_and_help_moves_none(new_page, screen):
    match = known_match(new_player("Ann"), pace="own")
    page = new_page(viewport=screen)
    become_guest(page, match.get_absolute_url())
    page.get_by_role("button", name="Join").click()
    press(page, "Deal")
    page.evaluate("scrollTo(0, 0)")
    before = move_boxes(page)
    assert len(before) == 4
    assert len({(round(box["width"]), round(box["height"])) for box in before}) == 1
    assert all(box["y"] + box["height"] <= screen["height"] for box in before)
    assert is_uncovered(page.locator("[data-hand=mine] .total"))
    page.get_by_text("Help", exact=True).click()
    expect(page.get_by_role("group", name="How to play")).to_be_visible()
    assert move_boxes(page) == before
    for move in page.locator(".move").all():
        move.click(trial=True)
    check_accessible(page)


def test_a_hint_leaves_the_players_name_whole(new_page):
    page = new_page(**PHONE | {"viewport": {"width": 390, "height": 720}})
    player = become_guest(page, "/blackjack/casino/")
    choose_deal(page, player, "casino", lambda game: game.phase == "playing")
    bet(page, 1)
    page.evaluate("scrollTo(0, 0)")
    before = move_boxes(page)
    press(page, "Hint")
    expect(page.locator(".hint")).to_be_visible()
    assert is_uncovered(page.locator(".seat.mine h2"))
    assert all(
        abs(old["y"] - new["y"]) < 8 for old, new in zip(before, move_boxes(page), strict=True)
    )
