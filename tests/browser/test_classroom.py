"""Shared computers, many tabs, and pupils who come and go."""

from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from games.matches import host
from games.models import Match, Table
from games.rooms import host as room_host
from games.rooms.join_codes import join_code_of
from tests.matches.play import known_match
from tests.support.browsing import PHONE, become_guest, button, check_accessible, press
from tests.support.cast import shared_table


def join(page, match, name):
    page.goto(f"/join/?code={join_code_of(match)}")
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()


def go_on(match, times=1):
    for _ in range(times):
        match.refresh_from_db()
        host.go_on(match, match.host, match.step)


def test_two_pupils_take_turns_at_one_phone(new_page, ann):
    page, match = new_page(**PHONE), known_match(ann, pace="own")
    join(page, match, "Pia")
    press(page, "Deal")
    join(page, match, "Ben")
    check_accessible(page)
    button(page, "Someone else").click()
    expect(page.locator("#playing-as")).to_contain_text("Playing as Ben")
    page.get_by_role("link", name="Not you?").click()
    page.get_by_label("Your name").fill("Pia")
    check_accessible(page)
    button(page, "Someone else").click()
    expect(button(page, "Hold")).to_be_visible()


def test_eight_tabs_block_no_move_and_all_keep_up(new_page, ann):
    first, match = new_page(), known_match(ann, clock_seconds=300)
    join(first, match, "Pia")
    tabs = [first, *(first.context.new_page() for _ in range(7))]
    for tab in tabs:
        tab.goto(match.get_absolute_url())
    go_on(match)
    press(first, "Hold")
    for tab in tabs:
        expect(tab.locator("#status")).to_contain_text("was best")


def test_a_host_whose_tab_has_no_stream_is_not_away(new_page):
    first = new_page()
    guest = become_guest(first)
    hosted, other = shared_table(guest), shared_table(guest, guest)
    first.goto(f"/t/{hosted.code}/")
    for _ in range(6):
        first.context.new_page().goto(f"/t/{other.code}/")
    table = Table.objects.filter(code=hosted.code)
    table.update(host_seen_at=(long_ago := timezone.now() - timedelta(seconds=100)))
    for _ in range(2):
        first.wait_for_event("response")
    assert table.get().host_seen_at > long_ago


def test_a_pupil_who_touches_the_page_is_waited_for_again(new_page, ann):
    page, match = new_page(), known_match(ann, clock_seconds=300)
    join(page, match, "Pia")
    expect(page.locator("#status")).to_contain_text("You are in")
    page.wait_for_load_state("load")
    go_on(match, times=7)
    expect(page.locator("#banner")).to_contain_text("Hand 4")
    # In case the stream opened late, which also counts as coming back.
    match.entries.update(last_acted=0)
    room_host.set_locked(Match.objects.get(), ann, True)
    expect(page.locator("[data-away]")).to_be_attached()
    page.mouse.move(200, 200)
    expect(page.locator("#progress")).to_have_text("0 of 1 finished")
