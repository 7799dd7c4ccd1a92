"""A class's whole life, from an empty site to erasing."""

import re

from playwright.sync_api import expect

from tests.support.browsing import DESKTOP, PHONE, button, check_accessible, go_without_edges, press
from tests.support.stored import everything_stored
from tests.support.visitor import PASSWORD

STILL = {"reduced_motion": "reduce"}
NAMES = ["Pialotta", "Rajendra", *(f"Zed {letter}" for letter in "ABCDEFG")]


def cards_on(page):
    page.locator("[data-card-code]").first.wait_for()
    found = page.locator("[data-card-code]").all()
    return {
        card.get_attribute("data-pupil"): card.get_attribute("data-card-code") for card in found
    }


def sign_in(page, code):
    page.get_by_label("Code", exact=True).fill(code)
    button(page, "Join").click()


def set_match(teacher, class_url, name, pace):
    teacher.goto(class_url)
    form = teacher.locator("#set-match")
    form.get_by_label("Name").fill(name)
    form.get_by_label("Pace", exact=True).select_option(pace)
    form.get_by_text("Choose the hands").click()
    form.get_by_label("Or your own list").fill("10 3 v 5")
    button(teacher, "Set a match").click()
    teacher.wait_for_url("**/m/**")


def do_homework(page, move):
    page.locator("#due").get_by_role("link", name="Homework").click()
    button(page, "Join").click()
    button(page, "Deal").wait_for()
    page.wait_for_load_state()
    press(page, "Deal")
    press(page, move)


def test_a_class_from_an_empty_site_to_erasing(new_page):
    teacher, shared = new_page(**DESKTOP, **STILL), new_page(**PHONE, **STILL)
    go_without_edges(teacher)
    teacher.goto("/classes/")
    teacher.locator("main").get_by_role("link", name="Sign up").click()
    teacher.get_by_label("Username").fill("Teacher")
    for field in ("password1", "password2"):
        teacher.locator(f"[name={field}]").fill(PASSWORD)
    button(teacher, "Sign up").click()
    teacher.get_by_label("The class's name").fill("Year 8")
    button(teacher, "Open a class").click()
    teacher.get_by_label("Names, one to a line").fill("\n".join(["Name", *NAMES]))
    class_url = teacher.url
    button(teacher, "Add pupils").click()
    expect(teacher.locator("#doubtful")).to_contain_text("heading")
    check_accessible(teacher)
    button(teacher, "Confirm").click()
    cards = cards_on(teacher)
    assert list(cards) == NAMES
    check_accessible(teacher)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", teacher.pdf(format=paper))) == 2

    shared.goto("/")
    sign_in(shared, cards["Pialotta"])
    expect(shared.locator("#live")).to_contain_text("Nothing just now")
    set_match(teacher, class_url, "In class", "together")
    shared.get_by_role("link", name="In class").click()
    button(shared, "Join").click()
    expect(teacher.locator("#stage")).to_contain_text("Pialotta")
    press(teacher, "Start")
    press(shared, "Hold")
    expect(shared.locator("#status")).to_contain_text("Right!")

    set_match(teacher, class_url, "Homework", "own")
    shared.goto("/")
    check_accessible(shared)
    do_homework(shared, "Hold")
    shared.locator("#who").get_by_role("link", name="Not you?").click()
    sign_in(shared, cards["Rajendra"])
    do_homework(shared, "Surrender")
    expect(shared.locator("#status")).to_contain_text("0 of 1 hand right")
    expect(shared.locator("body")).not_to_contain_text("Pialotta")

    teacher.goto(class_url)
    check_accessible(teacher)
    button(teacher, "New card: Rajendra").click()
    new_card = cards_on(teacher)["Rajendra"]
    shared.goto("/join/")
    sign_in(shared, cards["Rajendra"])
    expect(shared.locator("#join-error")).to_contain_text("No card has that code")
    sign_in(shared, new_card)
    expect(shared.locator("#past")).to_contain_text("0 of 1 right")

    teacher.goto(class_url)
    teacher.get_by_role("link", name="Gradebook", exact=True).click()
    marks = teacher.locator("#marks tbody tr")
    expect(marks.nth(0).locator("td")).to_have_text(["begun", "1"])
    expect(marks.nth(1).locator("td").last).to_have_text("0")
    expect(teacher.locator("#mistakes")).to_contain_text("Hard 13 against 5")
    check_accessible(teacher)
    teacher.get_by_role("link", name="Rajendra").click()
    expect(teacher.get_by_role("heading", level=1)).to_have_text("Rajendra")
    check_accessible(teacher)

    shared.goto("/")
    shared.get_by_role("link", name="In class").click()
    expect(shared.locator("#playing-as")).to_contain_text("Rajendra")
    teacher.goto(class_url)
    teacher.get_by_text("Erase the class for good").click()
    teacher.get_by_label("To be sure").fill("Year 8")
    button(teacher, "Erase").click()
    expect(teacher.get_by_role("status")).to_contain_text("The class is erased")
    expect(shared.locator("body")).not_to_contain_text("Rajendra")
    stored = everything_stored()
    assert [name for name in NAMES if name in stored] == []
