"""An English, a Spanish and a German player, side by side."""

from django.utils.translation import gettext, override, pgettext
from playwright.sync_api import expect

from games.rules.hand import Move
from games.wording.moves import move_label
from tests.matches.play import known_match
from tests.support.browsing import PHONE, button, check_accessible, go_without_edges, press
from tests.support.cast import shared_table

LOCALES = {"en": "en-GB", "es": "es-MX", "de": "de-AT"}


def said(language, english, context=""):
    with override(language):
        if isinstance(english, Move):
            return move_label(english)
        return pgettext(context, english) if context else gettext(english)


def three_players(new_page, path, label):
    pages = {}
    for language, locale in LOCALES.items():
        page = pages[language] = new_page(**PHONE, locale=locale, reduced_motion="reduce")
        go_without_edges(page)
        page.goto(path)
        expect(page.locator("html")).to_have_attribute("lang", language)
        page.locator("#nickname").fill(f"Kim {language}")
        with page.expect_navigation():
            button(page, said(language, label)).click()
    return pages


def test_at_one_table(new_page, ann):
    pages = three_players(new_page, f"/t/{shared_table(ann).code}/", "Sit down")
    for language, page in pages.items():
        press(page, said(language, "Deal", "the button that deals the cards"))
    for (language, page), typed in zip(pages.items(), ("2.50", "2,50", "2,50"), strict=True):
        page.locator("[name=amount]").fill(typed)
        press(page, said(language, "Bet", "the button that places a bet"))
    # Each sees the others' bets, as they are pushed, in their own way of writing.
    for page, stake in zip(pages.values(), ("$2.50", "2,50 $", "2,50 $"), strict=True):
        expect(page.locator("[data-hand=other] .stake")).to_contain_text([stake] * 2)
    check_accessible(pages["de"])

    pages["de"].get_by_role("button", name="Español").click()
    expect(pages["de"].locator("html")).to_have_attribute("lang", "es")
    pages["es"].locator("#chat-panel [name=text]").fill("Hola")
    pages["es"].keyboard.press("Enter")
    expect(pages["de"].locator("#chat")).to_contain_text("Hola")
    expect(pages["de"].locator("#playing-as")).to_contain_text(said("es", "Not you?"))


def test_in_one_match(new_page, ann, as_ann):
    path = known_match(ann, clock_seconds=300).get_absolute_url()
    pages = three_players(new_page, path, "Join")
    as_ann.open(path)
    as_ann.press("Start")
    for language in ("en", "es"):
        press(pages[language], said(language, Move.HOLD))
    expect(pages["en"].locator("#progress")).to_have_text("2 of 3 finished")
    for language in ("es", "de"):
        expect(pages[language].locator("#progress")).to_contain_text("2")
        expect(pages[language].locator("#progress")).not_to_contain_text("finished")
    press(pages["de"], said("de", Move.HOLD))
    for language, page in pages.items():
        expect(page.locator("#votes .best")).to_contain_text(said(language, Move.DRAW))
    check_accessible(pages["es"])
