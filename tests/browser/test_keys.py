"""Shortcuts on keyboards of other layouts."""

import pytest
from playwright.sync_api import expect

from tests.support.browsing import become_guest

SHIFT = 8


def strike(page, key, code, modifiers=0):
    """Playwright's own keyboard knows only the US layout."""
    session = page.context.new_cdp_session(page)
    for kind in ("keyDown", "keyUp"):
        event = {"type": kind, "key": key, "code": code, "modifiers": modifiers}
        session.send("Input.dispatchKeyEvent", event)


@pytest.mark.parametrize(("hold", "deal"), [("р", "в"), ("η", "δ")], ids=["Russian", "Greek"])
def test_a_drill_is_played_by_the_latin_letters_on_the_keys(new_page, hold, deal):
    page = new_page()
    page.clock.install(time=0)
    page.clock.pause_at(1)
    become_guest(page, "/practice/")
    page.wait_for_load_state()
    strike(page, hold, "KeyH")
    expect(page.locator("#score")).to_contain_text("of 1")
    expect(page.locator(".htmx-request, .revealing")).to_have_count(0)
    strike(page, deal, "KeyD")
    expect(page.locator("#status")).to_contain_text("What is best?")


def test_each_layout_gets_what_is_printed_on_its_keys(new_page):
    page = new_page()
    page.goto("/rules/")
    page.evaluate("""() => {
        window.pressed = [];
        for (const key of "BDHINX12?") {
            const button = document.body.appendChild(document.createElement("button"));
            button.setAttribute("aria-keyshortcuts", key);
            button.onclick = () => pressed.push(key);
        }
        document.body.appendChild(document.createElement("input")).id = "box";
    }""")

    def pressed(*stroke):
        strike(page, *stroke)
        return page.evaluate("pressed.splice(0).join('')")

    strokes = {
        "Russian, in capitals": (("Р", "KeyH", SHIFT), "H"),
        "Russian question mark": (("?", "Digit7", SHIFT), "?"),
        "Hebrew": (("ג", "KeyD"), "D"),
        "Arabic, two letters on one key": (("لا", "KeyB"), "B"),
        "Arabic question mark": (("؟", "Slash", SHIFT), "?"),
        "Persian digit": (("۲", "Digit2"), "2"),
        "Thai tone mark": (("\u0e49", "KeyH"), "H"),
        "Dvorak": (("d", "KeyH"), "D"),
        "Dvorak, a letter that is no shortcut": (("e", "KeyD"), ""),
        "AZERTY digit": (("é", "Digit2"), "2"),
        "AZERTY digit, with Shift": (("1", "Digit1", SHIFT), "1"),
        "BÉPO apostrophe": (("'", "KeyN"), ""),
        "Turkish Q": (("ı", "KeyI"), "I"),
        "Turkish F": (("ö", "KeyX"), ""),
        "US exclamation mark": (("!", "Digit1", SHIFT), ""),
    }
    got = {name: pressed(*stroke) for name, (stroke, _) in strokes.items()}
    assert got == {name: wanted for name, (_, wanted) in strokes.items()}
    page.focus("#box")
    assert pressed("р", "KeyH") == ""
