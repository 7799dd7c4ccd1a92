import csv
from pathlib import Path

from playwright.sync_api import expect

from games.accounts.services import create_guest
from games.matches import services
from games.models import Match
from games.rooms import host as room_host
from games.rules.hand import Move
from tests.matches.play import HANDS, best_labels, known_hand, move
from tests.support.browsing import PHONE, become_guest, button, cards, check_accessible, press

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
STILL = {"reduced_motion": "reduce"}


def open_match(page, **picks):
    become_guest(page, "/matches/")
    for name, value in {"rounds": "5", **picks}.items():
        page.locator(f"[name={name}]").select_option(value)
    button(page, "Open a match").click()
    code = page.locator("[data-join-code]").text_content()
    Match.objects.update(cards=HANDS)
    return code


def join(page, code, name):
    page.goto("/join/")
    page.get_by_label("Code").fill(code.lower())
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(page.locator("#status")).to_contain_text(f"You are in, as {name}")
    return page


def test_a_screen_and_three_phones_from_the_code_to_a_rematch(new_page):
    screen = new_page(**PROJECTOR, **STILL)
    code = open_match(screen, clock="300")
    screen.get_by_role("link", name="Show it on the big screen").click()
    expect(screen.locator("[data-join-code]")).to_have_text(code)
    pia, raj, sam = (join(new_page(**PHONE, **STILL), code, name) for name in ("Pia", "Raj", "Sam"))
    expect(screen.locator(".names li")).to_have_text(["Sam", "Raj", "Pia"])
    press(screen, "Start")
    for number in range(1, 6):
        for label in best_labels(known_hand(number)):
            press(pia, label)
        press(raj, "Hold")
        if number == 1:
            expect(screen.locator("#progress")).to_have_text("2 of 3 finished")
            expect(cards(pia, "dealer").last).to_have_attribute("data-card", "back")
        press(sam, "Surrender")
        expect(pia.locator("#status")).to_contain_text("Right!")
        expect(screen.locator("#votes .best")).to_contain_text(best_labels(known_hand(number))[0])
        if number == 1:
            check_accessible(pia)
            assert screen.evaluate("document.documentElement.scrollHeight") == 720
        press(screen, "Next round")
    expect(screen.locator(".step-1")).to_contain_text("Pia")
    expect(raj.locator("#standings [aria-current]")).to_contain_text("Raj")
    check_accessible(raj)

    button(screen, "Rematch").click()
    expect(screen.locator(".names li")).to_have_count(3)
    expect(screen.locator("[data-join-code]")).not_to_have_text(code)
    expect(sam.locator("#status")).to_contain_text("You are in, as Sam")


def test_homework_by_keyboard_and_its_spreadsheet(new_page):
    teacher = new_page(**STILL)
    pupil = join(new_page(**STILL), open_match(teacher, pace="own"), "Zoë")
    for number in range(1, 6):
        pupil.keyboard.press("d")
        expect(pupil.locator("#status")).to_contain_text("What is best?")
        pupil.keyboard.press("h")
        expect(pupil.locator("#status")).to_contain_text("Right!" if number == 2 else "was best")
    expect(teacher.locator("#grid td.wrong")).to_have_count(4)
    check_accessible(teacher)
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Download as CSV").click()
    [row] = csv.DictReader(Path(download.value.path()).read_text("utf-8").splitlines())
    assert (row["name"], row["right"], row["played"], row["hand_2"]) == ("Zoë", "1", "5", "right")


def test_the_screen_holds_forty_players_in_every_phase(new_page):
    screen = new_page(**PROJECTOR, **STILL)
    open_match(screen, clock="300")
    match = Match.objects.get()
    names = [
        f"{name} {letter}"
        for name in ("Bo", "Zoë", "Priya", "Maximiliana")
        for letter in "ABCDEFGHJK"
    ]
    players = [create_guest(name).player for name in names]
    for player in players:
        services.join(match, player)
    screen.goto(f"/m/{match.code}/screen/")

    def check_fits(selector):
        for one in screen.locator(selector).all():
            expect(one).to_be_in_viewport(ratio=0.99)
        assert screen.evaluate("document.documentElement.scrollHeight") == 720
        check_accessible(screen)

    expect(screen.locator(".names li")).to_have_count(40)
    check_fits(".names li:last-child, [data-join-code]")
    press(screen, "Start")
    answers = ([Move.DRAW, Move.HOLD], [Move.HOLD], [Move.DOUBLE])
    for number, player in enumerate(players[1:]):
        move(match, player, *answers[number % 3])
    expect(screen.locator("#progress")).to_have_text("39 of 40 finished")
    check_fits("#progress, [data-card]")
    press(screen, "Reveal")
    check_fits("#votes, #standings, #controls button")
    press(screen, "Next round")
    for number, player in enumerate(players[1:]):
        move(match, player, [Move.HOLD, Move.DOUBLE, Move.SURRENDER][number % 5 % 3])
    press(screen, "Reveal")
    check_fits("#votes, #standings, #controls button")
    room_host.close(match, match.host)
    expect(screen.locator(".step-1")).to_be_visible()
    check_fits(".step-1, #controls button")
