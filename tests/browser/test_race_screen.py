from playwright.sync_api import expect

from games.guess.race import services as races
from games.guess.state import guessers_of
from games.models import Table
from games.tables import services as tables
from games.tables.state import TableKey, load_table
from tests.support.browsing import become_guest, button, check_accessible, press
from tests.support.cast import new_player, step


def check_fits(page):
    assert page.evaluate("document.documentElement.scrollHeight") <= 720
    stage = page.locator(".race-stage")
    assert stage.evaluate("stage => stage.scrollHeight <= stage.clientHeight")
    check_accessible(page)


def test_forty_racers_fit_a_projector_in_every_phase(new_page):
    page = new_page(viewport={"width": 1280, "height": 720})
    page.on("dialog", lambda dialog: dialog.accept())
    become_guest(page, "/tables/")
    page.get_by_label("Who wins").select_option("tries")
    button(page, "Open a race").click()
    page.get_by_role("link", name="big screen").click()
    table = TableKey(Table.objects.get(owner=None).code)
    racers = [new_player(f"Racer_number_{number}") for number in range(40)]
    for racer in racers:
        tables.sit_down(table, racer, step="1")
    expect(page.locator(".racers li")).to_have_count(40)
    expect(page.locator("[data-join-code]")).to_be_visible()
    check_fits(page)

    press(page, "Start the race")
    for number, guesser in enumerate(guessers_of(load_table(table))[:30]):
        for guess in [0] * (2 + number % 7) + [guesser.secret]:
            races.guess(table, racers[number], step(table, racers[number]), str(guess))
    expect(page.locator(".racers .done")).to_have_count(30)
    check_fits(page)

    press(page, "End the race")
    expect(page.locator("[data-place='1']")).to_contain_text("Racer_number_0")
    expect(page.locator(".histogram")).to_be_in_viewport(ratio=1)
    check_fits(page)
