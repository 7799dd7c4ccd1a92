"""The course for beginners, from the path to the last lesson's stars."""

import pytest
from playwright.sync_api import expect

from games.course.lessons import LESSONS
from games.models.training import LessonProgress
from tests.browser.against_computer import play_five_rounds
from tests.course.pupil import turns, wrong_answers
from tests.support.browsing import PHONE, check_accessible, let_go

UPRIGHT = {**PHONE, "viewport": {"width": 375, "height": 667}}
ON_ITS_SIDE = {**PHONE, "viewport": {"width": 667, "height": 375}}


def send(page, control):
    """Waits until the next form is on the page."""
    step = page.locator("[name=step]").input_value()
    expect(control).to_be_in_viewport(ratio=1)
    let_go(page)
    control.click()
    expect(page.locator("[name=step]")).not_to_have_value(step)


def answer(page, step, code):
    if step.control == "choices":
        return send(page, page.locator(f"button[name=answer][value='{code}']"))
    if step.control == "cards":
        let_go(page)
        for box in page.get_by_role("checkbox").all():
            box.set_checked(box.get_attribute("value") in code.split())
    else:
        page.get_by_label("Your answer").fill(code)
    send(page, page.get_by_role("button", name="Check"))


def take_lesson(page, lesson, checked):
    """Misses the second step once and the third twice. Axe checks each new kind of control."""
    for index, step in enumerate(lesson.steps):
        for given, right in turns(step):
            if index in (1, 2) and not given:
                answer(page, step, wrong := wrong_answers(step, given)[0])
                expect(page.get_by_role("status")).to_contain_text(step.fault(wrong, given))
            if (look := (type(step), bool(step.diagram))) not in checked:
                checked.add(look)
                check_accessible(page)
            answer(page, step, wrong if index == 2 and not given else right)
        send(page, page.get_by_role("button", name="Continue"))
    expect(page.locator("[data-stars]")).to_have_attribute("data-stars", "2")


def test_a_signed_out_visitor_takes_every_lesson_and_then_plays_the_computer(new_page):
    page, checked = new_page(**UPRIGHT, reduced_motion="reduce"), set()
    page.goto("/learn/")
    check_accessible(page)
    page.get_by_role("link", name="Start the first lesson").click()
    for lesson in LESSONS.values():
        expect(page.get_by_role("heading", level=1)).to_have_text(lesson.title)
        take_lesson(page, lesson, checked)
        if lesson.key == "goal":
            check_accessible(page)
        page.locator(".ways-on .gold").click()
    expect(page.get_by_role("img", name="2 of 3 stars")).to_have_count(11)
    assert LessonProgress.objects.filter(player__is_guest=True, stars=2).count() == 11
    play_five_rounds(page)


@pytest.mark.parametrize("key", ["bust", "expected-value", "surrender"])
def test_a_lesson_fits_a_phone_on_its_side(new_page, key):
    page = new_page(**ON_ITS_SIDE, reduced_motion="reduce")
    page.goto(f"/learn/{key}/")
    take_lesson(page, LESSONS[key], set())


def test_a_lesson_by_keyboard(new_page):
    page = new_page()
    page.goto("/learn/goal/")
    page.get_by_label("Your answer").focus()

    def keys(*names, then):
        for name in names:
            page.keyboard.press(name)
        expect(page.locator(".lesson")).to_contain_text(then)

    keys("x", "Enter", then="That is not a number")
    keys("1", "2", "Enter", then="Right!")
    keys("Enter", then="A picture card")
    keys("1", "6", "Enter", then="Right!")
    keys("Enter", then="Tap every card")
    keys(
        "Tab",
        "Tab",
        "Space",
        "Tab",
        "Space",
        "Tab",
        "Tab",
        "Space",
        "Tab",
        "Space",
        "Enter",
        then="Right!",
    )
    keys("Enter", then="Who wins here?")
    keys("1", then="Your 19 is closer")


def test_a_lesson_without_javascript(new_page):
    page = new_page(java_script_enabled=False, reduced_motion="reduce")
    page.goto("/learn/bust/")
    for step in LESSONS["bust"].steps:
        right = step.right_answer(())
        if step.control == "cards":
            for card in right.split():
                page.locator(f"[name=answer][value='{card}']").check()
        elif step.control == "chance":
            page.get_by_label("Your answer").fill(right)
        page.get_by_role("button", name="No" if step.control == "choices" else "Check").click()
        page.get_by_role("button", name="Continue").click()
    expect(page.locator("[data-stars]")).to_have_attribute("data-stars", "3")
