"""Each thing that can happen at a shared table, as each person there sees it."""

import pytest

from games.admin.actions.rooms import close_table
from games.admin.actions.staff_action import StaffAction
from games.guess.race import services as races
from games.models import Round
from games.models.tokens import new_code
from games.rules.errors import Refusal
from games.rules.record import replay
from games.tables import chat, host
from games.tables import services as tables
from games.tables.state import load_table
from tests.support import table_host
from tests.support.cast import act, leave, member_id, new_player, own_table, shared_table, step

pytestmark = [pytest.mark.usefixtures("books_balance"), pytest.mark.sqlite]

# Ann has 8 and Bob 19, against a 6 that goes on to bust.
DEALER_BUSTS = "5S TS 6D 3H 9H TD KD"


@pytest.fixture
def dealt(ann, bob, cy, stack_deck, wait):
    """Cy hosts without sitting. Ann and Bob have $2 each on a hand, and it is Ann's turn."""
    stack_deck(DEALER_BUSTS)
    table = shared_table(cy, ann, bob, rules="casino")
    for player in (ann, bob):
        act(table, player, 2)
    return table


def remove(table, by, player):
    table_host.remove(table, by, member_id(table, player))


def hurry(table, by):
    host.hurry(table, by, load_table(table).table_step)


def test_closing_mid_round(dealt, ann, cy, seen_by):
    table_host.close(dealt, cy)
    page = seen_by(ann, dealt)
    assert page.text("#story") == "The host closed the table. Your 8 was held, and won $2.00."
    assert (page.cards("mine"), page.outcomes, page.balance) == (["5S", "3H"], ["win"], 1200)
    watcher = seen_by(cy, dealt)
    assert [watcher.text(f"#seat-{n} h2") for n in (0, 1)] == ["Ann", "Bob"]
    assert watcher.text("#story") == "The host closed the table."
    assert watcher.text("#winners h2") == "Final scores Ann and Bob share first place."


def test_leaving_mid_hand(dealt, ann, bob, cy, seen_by, stack_deck):
    leave(dealt, ann)
    assert seen_by(ann, dealt).text("#story") == (
        "You left the table. Your hand stays in the round, and will be paid as usual."
    )
    assert seen_by(bob, dealt).text("#story") == "Ann left, so their hand was held."
    act(dealt, bob, "hold")
    assert (
        seen_by(ann, dealt).text("#story") == "You left the table. Your 8 was held, and won $2.00."
    )
    tables.sit_down(dealt, cy)
    assert [seen_by(bob, dealt).text(f"#seat-{n} bdi") for n in (0, 2)] == ["Ann", "Cy"]
    stack_deck("2S 2H 2D 2C 3S 3H")
    for player in (bob, cy):
        act(dealt, player, 1)
    page = seen_by(ann, dealt)
    assert (page.text("#story"), page.text("#seat-0 h2")) == ("", "Free seat")


def test_a_hand_keeps_its_name_when_a_newcomer_needs_its_seat(ann, bob, seen_by, stack_deck):
    stack_deck("5S 6D 3H TD KD")
    others = [new_player(f"Other{number}") for number in range(4)]
    table = shared_table(bob, ann, *others, rules="casino")
    act(table, ann, 2)
    hurry(table, bob)
    leave(table, ann)
    tables.sit_down(table, bob)
    page = seen_by(bob, table)
    assert (page.text("#seat-0 h2"), page.cards("mine")) == ("Ann Next: Bob", [])


def test_being_removed_is_still_explained_rounds_later(dealt, ann, bob, cy, seen_by, stack_deck):
    remove(dealt, cy, ann)
    assert seen_by(bob, dealt).text("#story") == "The host removed Ann, so their hand was held."
    act(dealt, bob, "hold")
    stack_deck("2S 2H 2D 2C")
    act(dealt, bob, 1)
    assert seen_by(ann, dealt).text("#story") == (
        "The host removed you from the table. Your last hand here won $2.00."
    )


@pytest.mark.parametrize(
    ("end", "words"),
    [
        (lambda table, ann, root: leave(table, ann), "You left the table."),
        (lambda table, ann, root: remove(table, root, ann), "The host removed you from the table."),
        (lambda table, ann, root: table_host.close(table, root), "The host closed the table."),
        (
            lambda table, ann, root: close_table(
                StaffAction(root.user, "Late"), load_table(table).table
            ),
            "The site's staff closed the table.",
        ),
    ],
)
def test_a_returned_bet_is_mentioned(ann, bob, root, seen_by, end, words):
    table = shared_table(root, ann, bob, rules="casino")
    act(table, ann, 3)
    end(table, ann, root)
    page = seen_by(ann, table)
    assert (page.text("#story"), page.balance) == (f"{words} Your bet of $3.00 was returned.", 1000)


def test_the_clock_and_the_host_are_named(dealt, ann, bob, cy, seen_by, wait):
    wait(20)
    assert seen_by(ann, dealt).text("#story") == "You ran out of time, so your hand was held."
    hurry(dealt, cy)
    assert [line.text for line in seen_by(bob, dealt).soup.select("#story p")] == [
        "Ann ran out of time, so their hand was held.",
        "The host stopped waiting for you, so your hand was held.",
    ]


def test_missing_rounds_warns_then_explains_and_a_regular_may_return(
    ann, bob, cy, seen_by, stack_deck
):
    table = shared_table(ann, ann, bob, rules="casino")
    table_host.set_locked(table, ann, True)
    stories = []
    for _ in range(2):
        stack_deck("TS 9D TH 9C")
        act(table, ann, 1)
        hurry(table, ann)
        act(table, ann, "hold")
        stories.append(seen_by(bob, table).text("#story"))
    assert stories == [
        "You missed a round. If you miss the next one too, your seat is freed.",
        "You missed two rounds in a row, so your seat was freed.",
    ]
    stranger = seen_by(cy, table)
    assert stranger.text("#facts") == "Host: Ann Locked to newcomers"
    assert (stranger.offers("Sit down"), seen_by(bob, table).offers("Sit down")) == (False, True)
    tables.sit_down(table, bob)
    assert seen_by(bob, table).text("#story") == ""


def test_sitting_down_mid_round(dealt, cy, seen_by):
    tables.sit_down(dealt, cy)
    assert (
        seen_by(cy, dealt).text("#story")
        == "This round began without you. You play from the next one."
    )


@pytest.fixture
def race(ann, bob, cy, wait):
    table = shared_table(cy, ann, bob, rules=10**12, clock_seconds=60)
    races.start_race(table, cy, load_table(table).table_step)
    races.guess(table, ann, step(table, ann), "0")
    return table


@pytest.mark.parametrize(
    ("ending", "ended", "cause", "words"),
    [
        ("close", "gave_up", "closed", "Race closed"),
        ("remove", "gave_up", "removed", "Removed by the host"),
        ("stop", "time", "stopped", "Stopped by the host"),
        ("leave", "gave_up", None, "Left"),
        ("clock", "time", None, "Out of time"),
    ],
)
def test_a_race_records_what_really_ended_it(
    race, ann, bob, cy, as_ann, seen_by, wait, ending, ended, cause, words
):
    {
        "close": lambda: table_host.close(race, cy),
        "remove": lambda: remove(race, cy, ann),
        "stop": lambda: hurry(race, cy),
        "leave": lambda: leave(race, ann),
        "clock": lambda: wait(60),
    }[ending]()
    if tables.visit(race).live:
        assert f"Ann 1 try · {words}" in seen_by(bob, race).text("#racers")
        races.give_up(race, bob, step(race, bob))
    record = Round.objects.get().record
    assert (record["seats"][0]["ended"], record["seats"][0].get("cause")) == (ended, cause)
    assert replay(record) == record["result"]
    assert f"Ann {words} after 1 try" in seen_by(bob, race).text("#podium")
    assert as_ann.open("/history/").text(".rounds b") == words


def test_someone_who_is_not_in_this_race_is_told(ann, bob, cy, seen_by):
    table = shared_table(ann, ann, bob, rules=100)
    tables.sit_down(table, cy)
    races.start_race(table, ann, load_table(table).table_step)
    assert "You are not in this race." in seen_by(cy, table).text("#story")


def test_a_seed_that_joined_nothing_gets_a_notice(ann, bob, as_bob):
    table = shared_table(ann, ann, rules=100)
    form = as_bob.open(load_table(table).url).form("Sit down")
    assert as_bob.send(form, True, step="0", seed="mine").text("#notice")
    leave(table, bob)
    page = as_bob.send(form, True, seed="mine")
    assert (page.text("#notice"), load_table(table).seat_of(bob).seed) == ("", "mine")


def test_the_host_silences_a_watcher(ann, bob, as_ann, seen_by):
    table = shared_table(ann, ann)
    chat.say(table, bob, "Boo", new_code())
    as_ann.open(load_table(table).url)
    assert as_ann.press("Silence").text("#notice") == "Choose the person to silence."
    as_ann.press("Silence", speaker=str(bob.pk))
    assert (
        seen_by(bob, table).text("#chat-form") == "The host has turned your chat off at this table."
    )
    with pytest.raises(Refusal, match="chat off"):
        chat.say(table, bob, "Boo", new_code())
    as_ann.press("Let everyone chat again")
    assert seen_by(bob, table).offers("Say")


def test_nobody_is_removed_without_being_chosen(ann, bob, as_ann):
    as_ann.open(load_table(shared_table(ann, ann, bob)).url)
    assert as_ann.press("Remove").text("#notice") == "Choose a player first."


def test_a_bet_names_the_rules_that_it_saw(ann, as_ann, stack_deck):
    stack_deck("2S 2H 2D 2C")
    stale = as_ann.open("/blackjack/casino/").form("Bet")
    as_ann.press("Use these rules", blackjack_pays="6:5")
    page = as_ann.send(stale, True, amount="2")
    assert (page.text("#notice").startswith("The rules have changed"), page.balance) == (True, 1000)
    assert "6:5" in page.text("#printed")
    page = as_ann.press("Bet", True)
    assert page.balance == 800
    page = as_ann.open(page.path)
    assert not page.offers("Use these rules")
    assert page.soup.select_one("#rules-form fieldset[disabled]")


@pytest.mark.parametrize(
    ("cards", "moves", "words"),
    [
        ("AS AD KH KD", ["insure"], "Push, insurance paid"),
        ("TS AD 9H 8D", ["insure", "hold"], "Push, insurance lost"),
    ],
)
def test_history_mentions_insurance(ann, as_ann, stack_deck, cards, moves, words):
    stack_deck(cards)
    act(own_table(ann, "casino"), ann, 2, *moves)
    assert as_ann.open("/history/").text(".rounds b") == words
