"""What is pressed, typed, chosen or being read survives slow answers and pushes."""

import pytest
from playwright.sync_api import expect

from games.models import ChatMessage
from games.models.tokens import new_code
from games.tables import chat, services
from tests.support.browsing import PHONE, become_guest, bet, button, expect_balance, press
from tests.support.cast import act, new_player, own_table, shared_table


@pytest.fixture
def at_table(new_page):
    """The host's phone, a Casino table, and the friend who also sits there."""
    page = new_page(**PHONE)
    host, friend = become_guest(page), new_player("Ann")
    table = shared_table(host, host, friend, rules="casino", clock_seconds=300)
    page.goto(f"/t/{table.code}/")
    return page, table, friend


def test_a_slow_connection(at_table):
    page, table, _ = at_table
    held = []
    page.route(f"**/t/{table.code}/", lambda route: held.append(route))

    def let_through(finish=lambda route: route.continue_()):
        while not held:
            page.wait_for_timeout(20)
        finish(held.pop(0))

    message = page.get_by_label("Message", exact=True)
    message.click()
    page.keyboard.type("one\ntwo\nthr")
    button(page, "Bet").click()
    for _ in range(3):
        let_through()
    expect(page.get_by_role("log")).to_contain_text("two")
    expect_balance(page, 900)
    expect(message).to_have_value("thr")
    assert [line.text for line in ChatMessage.objects.order_by("id")] == ["one", "two"]

    message.fill("three")
    message.press("Enter")
    # It arrives, but its answer does not.
    let_through(lambda route: (route.fetch(), route.abort()))
    expect(page.locator("#trouble")).to_contain_text("connection failed")
    expect(message).to_have_value("three")
    message.fill("four")
    message.press("Enter")
    let_through()
    expect(page.get_by_role("log")).to_contain_text("four")
    expect(page.locator("#trouble")).to_be_empty()


def test_errors_clear_and_a_balance_catches_up(new_page):
    page = new_page()
    player = become_guest(page, "/blackjack/casino/")
    bet(page, 11)
    expect(page.locator("#notice")).not_to_be_empty()
    page.get_by_label("Your bet").fill("12")
    expect(page.locator("#notice")).to_be_empty()
    press(page, "Bet")
    expect(page.locator("#notice")).not_to_be_empty()

    act(own_table(player), player, "deal", 4)
    player.refresh_from_db()
    other_tab = page.context.new_page()
    other_tab.goto("/history/")
    expect_balance(page, player.balance)
    expect(page.locator("#notice")).to_be_empty()


def test_pushes_leave_a_list_and_a_reader_alone(at_table):
    page, table, friend = at_table
    choice = page.get_by_label("Player to remove")
    choice.select_option(index=1)
    chosen = choice.input_value()
    choice.click()
    services.sit_down(table, new_player("Bob"), step="1")
    expect(page.locator("#seat-2")).to_contain_text("Bob")
    expect(choice).not_to_contain_text("Bob")
    choice.blur()
    expect(choice).to_contain_text("Bob")
    expect(choice).to_have_value(chosen)

    log = page.get_by_role("log")
    for number in range(4):
        chat.say(table, friend, f"{number} " * 60, new_code())
    expect(log).to_contain_text("3 3")
    page.evaluate("scrollTo(0, 0); chat.scrollTop = 10")
    chat.say(table, friend, "The latest", new_code())
    expect(log).to_contain_text("The latest")
    assert log.evaluate("log => log.scrollTop") == 10
    expect(page.locator(".to-chat [data-unread]")).to_be_in_viewport()
    page.locator(".to-chat").click()
    expect(button(page, "Bet")).to_be_in_viewport(ratio=1)
    expect(button(page, "Say")).to_be_in_viewport(ratio=1)
    log.evaluate("log => log.scrollTop = log.scrollHeight")
    expect(page.locator(".to-chat [data-unread]")).to_be_hidden()

    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    press(page, "Remove")
    assert len(asked) == 1
    assert asked[0].startswith("Remove Ann?")


@pytest.mark.parametrize("has_script", [True, False])
def test_a_refused_form_shows_its_error(new_page, has_script):
    page = new_page(**PHONE, java_script_enabled=has_script)
    page.goto("/accounts/signup/")
    for name, text in [("username", "marla"), ("password1", "plum tree 7"), ("password2", "other")]:
        page.locator(f"[name={name}]").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".error").first).to_be_in_viewport(ratio=1)
    become_guest(page, "/tables/")
    page.locator("form.opening").last.locator("[name$=maximum]").fill("many")
    button(page, "Open a race").click()
    expect(page.locator(".error").first).to_be_in_viewport(ratio=1)
