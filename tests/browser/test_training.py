"""The drills, the counting course and the printed chart. Playwright's clock skips the waiting."""

import re

import pytest
from playwright.sync_api import expect

from games.coach.odds import best_move
from games.coach.puzzles import Puzzle
from games.models import LedgerEntry
from games.models.training import Drill
from games.wording.moves import move_label
from tests.support import counter
from tests.support.browsing import PHONE, become_guest, button, check_accessible, press
from tests.support.visitor import Page


def shown(page):
    return Page(page.locator("main").inner_html())


def stop_the_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(1)


def load(page, action):
    """For what ends on a new page."""
    with page.expect_navigation():
        action()


def start(page, **settings):
    for label, option in settings.items():
        page.get_by_label(label).select_option(option)
    load(page, lambda: page.keyboard.press("d"))


def answer(page, label, typed=None):
    """By keyboard. Waits for the next question, or for the page of results."""
    step = page.locator("#course-bar [name=step]").input_value()
    if typed is None:
        page.get_by_role("button", name=label, exact=True).press("Enter")
    else:
        page.get_by_label(label).fill(str(typed))
        page.keyboard.press("Enter")
    page.locator(f"#summary, #course-bar [name=step]:not([value='{step}'])").wait_for(
        state="attached"
    )
    page.wait_for_load_state()


def move_on(page, title):
    expect(page.locator("#lesson")).to_contain_text("Passed.")
    load(page, page.locator("#lesson").get_by_role("link", name=title).click)


def watch_a_deck(page):
    """Gives the cards that were on view, two at a time."""
    expect(page.locator("#answer, .flashes li").locator("visible=true")).to_have_count(0)
    page.evaluate("""() => {
        window.seen = [];
        setInterval(() => seen.push(...[...document.querySelectorAll(".flashes img")]
            .filter((card) => card.offsetWidth).map((card) => card.dataset.card)), 500);
    }""")
    page.clock.run_for(29_000)
    expect(page.get_by_label("Running count")).to_be_hidden()
    page.clock.run_for(2_500)
    return set(page.evaluate("seen"))


def test_passing_count_a_deck(new_page):
    page = new_page()
    stop_the_clock(page)
    become_guest(page, "/practice/counting/deck/")
    start(page, **{"Speed": "30", "Cards at a time": "2"})
    for again in (True, True, False):
        count = counter.hi_lo(watch_a_deck(page))
        expect(page.get_by_label("Running count")).to_be_focused()
        answer(page, "Running count", count)
        expect(page.locator("#summary")).to_contain_text(re.compile("Right: .* in 30 seconds"))
        if again:
            start(page)
    move_on(page, "Read the tray")


def test_passing_the_other_four_steps_on_a_phone(new_page):
    page = new_page(**PHONE, color_scheme="dark")
    become_guest(page, "/practice/counting/tray/")
    start(page)
    check_accessible(page)
    for _ in range(10):
        halves = counter.halves_left(shown(page))
        answer(page, shown(page).text(f"button[value='{halves}']"))
    move_on(page, "True count")

    start(page)
    answer(page, "True count", 99)
    expect(page.locator("#status")).to_contain_text("You said +99.")
    answer(page, "Next")
    check_accessible(page)
    for _ in range(9):
        answer(page, "True count", counter.true_count_asked(shown(page)))
    move_on(page, "Index plays")

    start(page)
    for _ in range(20):
        answer(page, move_label(counter.index_play_asked(shown(page))))
    move_on(page, "A whole shoe")

    start(page, **{"Other players": "4"})
    check_accessible(page)
    pupil = counter.ShoePlayer()
    while (now := shown(page)).offers("Give up"):
        label, typed = pupil.next_press(now)
        answer(page, *(("Running count", typed) if label == "Send" else (label,)))
    for grade in page.locator(".grades dd").all_inner_texts():
        assert re.fullmatch(r"(\d+) of \1\s+Good\.|Not graded\s+None came up\.", grade)
    expect(page.locator(".grades dt")).to_have_text(["Chart play", "Index plays", "Bets", "Counts"])
    check_accessible(page)

    page.goto("/practice/counting/")
    expect(page.locator(".ladder .passed")).to_have_count(4)
    check_accessible(page)
    assert LedgerEntry.objects.count() == 1, "Only the opening balance."


def test_a_timed_drill_goes_on_after_a_right_answer_and_stops_at_a_late_one(new_page):
    page = new_page()
    stop_the_clock(page)
    become_guest(page, "/practice/casino/")
    page.get_by_label("Hands").select_option("Pairs")
    page.get_by_label("Time for each hand").select_option("3 seconds")
    load(page, button(page, "Use these settings").click)
    page.clock.run_for(5_000)
    press(page, move_label(best_move(Puzzle.from_json(Drill.objects.get().puzzle).values)))
    expect(page.locator("#mastery td.learning")).to_have_count(1)
    page.clock.run_for(1_000)
    expect(page.locator("#drill-clock")).to_have_text("Waiting for your answer: 3 s")
    page.clock.run_for(3_100)
    expect(page.locator("#status")).to_contain_text("Out of time.")
    expect(page.locator("#drill-clock")).to_have_text("The clock starts with the next hand")
    page.clock.run_for(5_000)
    expect(page.locator("#score")).to_contain_text("1 of 2")
    assert Drill.objects.get().chosen == "slow", "It waits after a miss."


@pytest.mark.parametrize("more", ["double=9-11", "h17=true&count=zen"])
def test_the_fullest_chart_prints_on_one_page(new_page, more):
    page = new_page(color_scheme="dark")
    page.goto(f"/odds/?rules=casino&decks=4&das=false&resplit_aces=true&penetration=75&{more}")
    expect(page.locator("#chart")).to_contain_text("index plays, for those who count")
    for paper in ("Letter", "A4"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
