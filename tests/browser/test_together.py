import pytest
from playwright.sync_api import expect

from games.blackjack.state import blackjack_of
from games.guess.state import guessers_of
from games.history.audit import mismatches
from games.models import Player, Round, Table
from games.tables.state import TableKey, load_table
from tests.support.browsing import PHONE, become_guest, bet, button, check_accessible, press


@pytest.fixture
def gather(new_page):
    """A host opens a table or race, and two friends come by its link. All three sit down."""

    def open_and_sit(opening, **choices):
        host = new_page()
        become_guest(host, "/tables/")
        for label, choice in choices.items():
            host.get_by_label(label, exact=True).select_option(choice)
        button(host, opening).click()
        link = host.get_by_label("Link to this table").input_value()
        press(host, "Sit down")
        pages = [host, new_page(), new_page(**PHONE)]
        for page in pages[1:]:
            page.goto(link)
            button(page, "Sit down").click()
            expect(button(page, "Leave")).to_be_visible()
        for page in pages:
            page.evaluate("window.stillHere = true")
        return pages

    return open_and_sit


def state():
    return load_table(TableKey(Table.objects.get(owner=None).code))


def test_three_friends_play_several_rounds(gather):
    pages = first, second, third = gather("Open a table", Clock="5 minutes, for a lesson")
    for number in range(1, 4):
        for page in pages:
            press(page, "Deal")
        box = second.get_by_label("Your bet")
        box.fill("")
        box.press_sequentially("1.")
        bet(first, 1)
        bet(third, 2)
        expect(second.locator("#seat-2 .stake")).to_have_text("$2")
        expect(box).to_be_focused()
        second.keyboard.type("25")
        expect(box).to_have_value("1.25")
        press(second, "Bet")
        while (turn := blackjack_of(state()).turn) is not None:
            expect(button(pages[turn], "Hold")).to_be_visible()
            assert pages[turn].title().startswith("Your turn")
            expect(button(pages[turn - 1], "Hold")).to_have_count(0)
            expect(pages[turn - 1].get_by_role("timer")).to_contain_text(" s")
            press(pages[turn], "Hold")
        for page in pages:
            expect(page.locator("[data-outcome]")).to_have_count(3)
        assert Round.objects.count() == number
    for page in pages:
        assert page.evaluate("window.stillHere")
        expect(page.locator("#proof")).to_contain_text("it was fair")
    check_accessible(first)
    check_accessible(third)
    assert mismatches() == []


def test_a_race(gather):
    pages = host, second, third = gather("Open a race")
    press(host, "Start the race")
    secrets = [guesser.secret for guesser in guessers_of(state())]
    third.locator("#answer").fill("4")
    for page, guesses in [(host, [0, secrets[0]]), (second, [secrets[1]])]:
        for number in guesses:
            page.locator("#answer").fill(str(number))
            press(page, "Send")
    expect(third.locator(".racers li").first).to_contain_text("2 tries · Finished")
    expect(third.locator(".racers li").nth(1)).to_contain_text("1 try · Finished")
    expect(third.locator("#answer")).to_have_value("4")
    press(third, "Give up")
    winner = Player.objects.order_by("id")[1].name
    for page in pages:
        expect(page.locator(".podium li").first).to_contain_text(winner)
        expect(page.locator(".podium polyline")).to_have_count(3)
        assert page.evaluate("window.stillHere")
    check_accessible(third)
    for page in pages[1:]:
        press(page, "Rematch")
    press(host, "Start the race")
    expect(second.locator("#answer")).to_be_visible()


def test_chat_and_reconnecting(gather, server):
    host, friend, _ = gather("Open a table")
    friend.get_by_label("Message", exact=True).fill("half a thou")
    server.stop()
    expect(friend.locator("#connection")).to_have_text("Reconnecting…")
    server.start()
    host.get_by_label("Message", exact=True).fill("<img src=x>")
    press(host, "Say")
    expect(friend.get_by_role("log")).to_contain_text("<img src=x>")
    expect(friend.locator("#connection")).to_be_empty()
    expect(friend.get_by_label("Message", exact=True)).to_have_value("half a thou")
    expect(host.get_by_label("Message", exact=True)).to_have_value("")
    expect(button(friend, "Deal")).to_be_visible()


def test_the_lobby_refreshes_itself(new_page):
    waiting, host = new_page(), new_page()
    waiting.goto("/tables/")
    become_guest(host, "/tables/")
    host.get_by_label("Name").first.fill("Friday")
    host.get_by_label("Who can find it").first.select_option("public")
    button(host, "Open a table").dblclick()
    expect(waiting.get_by_role("link", name="Friday")).to_have_count(1)


def test_the_chime_sounds_once_a_turn_unless_muted(gather):
    pages = first, second, third = gather("Open a table", Clock="5 minutes, for a lesson")
    for page in (first, third):
        button(page, "Sound").click()
    third.reload()
    expect(button(third, "Sound")).to_have_attribute("aria-pressed", "false")
    for page in pages:
        page.evaluate("""() => {
            window.chimes = 0;
            const start = OscillatorNode.prototype.start;
            OscillatorNode.prototype.start = function (when) {
                window.chimes += this.frequency.value === 880;
                start.call(this, when);
            };
        }""")
    # First, as being waited for to join is a turn too.
    for page in (second, first, third):
        press(page, "Deal")
    bet(first, 1)
    bet(third, 2)
    expect(second.locator("#seat-2 .stake")).to_have_text("$2")
    assert [page.evaluate("window.chimes") for page in pages] == [0, 1, 0]


def test_a_hidden_tab_keeps_its_stream_only_if_seated(gather):
    def set_hidden(page, is_hidden):
        page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_hidden,
        )

    host, seated, watcher = gather("Open a table")
    press(watcher, "Leave")
    set_hidden(seated, True)
    with watcher.expect_event("requestfailed", lambda request: request.url.endswith("/events")):
        set_hidden(watcher, True)
    host.get_by_label("Message", exact=True).fill("Anyone there?")
    press(host, "Say")
    expect(seated.get_by_role("log")).to_contain_text("Anyone there?")
    expect(watcher.get_by_text("Anyone there?")).to_have_count(0)
    with seated.expect_request("**/events"):
        set_hidden(seated, False)
    set_hidden(watcher, False)
    expect(watcher.get_by_role("log")).to_contain_text("Anyone there?")
