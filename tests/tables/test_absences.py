"""Hosts and players who are not there, and a site that was not."""

import pytest
from django.utils import timezone

from games.accounts import services as accounts
from games.guess.race import services as races
from games.models import Table
from games.models.tokens import new_code
from games.rooms import clock
from games.rooms.host import note_present
from games.rooms.kinds import KINDS
from games.rules.errors import Refusal
from games.tables import chat, chores
from games.tables import services as tables
from games.tables.state import load_table
from tests.support.cast import act, new_player, shared_table

pytestmark = [pytest.mark.usefixtures("books_balance"), pytest.mark.sqlite]


def start(table, player):
    return races.start_race(table, player, load_table(table).table_step)


def test_a_racer_can_start_once_the_host_has_been_away_two_minutes(ann, bob, cy, seen_by, wait):
    table = shared_table(cy, ann, bob, rules=100)
    wait(119)
    assert not seen_by(ann, table).offers("Start")
    with pytest.raises(Refusal, match="Only the host"):
        start(table, ann)
    wait(2)
    version = load_table(table).table.version
    for _ in range(2):
        chores.notice_absences()
    assert load_table(table).table.version == version + 1, "Everyone is told, once."
    page = seen_by(ann, table)
    assert (page.offers("Start"), page.text("#facts")) == (True, "Host: Cy (away)")
    with pytest.raises(Refusal, match="Only the host"):
        start(table, new_player("Watcher"))
    assert start(table, ann).table.host_id == cy.pk


def test_a_host_who_looks_in_or_holds_a_stream_is_not_away(ann, bob, cy, seen_by, wait):
    table = shared_table(cy, ann, bob, rules=100)
    for be_there in (
        lambda: seen_by(cy, table),
        lambda: note_present(KINDS[Table], {table.code: {ann.pk, cy.pk}}),
    ):
        for seconds in (100, 100, 500):
            wait(seconds)
            be_there()
            assert not seen_by(ann, table).offers("Start")
    wait(121)
    note_present(KINDS[Table], {table.code: {ann.pk}})
    assert seen_by(ann, table).offers("Start")


def test_the_role_passes_to_the_longest_seated_when_the_account_is_gone(ann, bob, cy, seen_by):
    table, empty = shared_table(cy, cy, bob, ann, rules=100), shared_table(cy)
    accounts.delete_account(cy)
    page = seen_by(bob, table)
    assert (page.text("#facts"), page.offers("Start")) == ("Host: Bob", True)
    assert tables.sit_down(empty, ann).table.host_id == ann.pk


@pytest.mark.parametrize(("is_public", "minutes"), [(True, 10), (False, 60)])
def test_idle_seats_are_freed(ann, bob, seen_by, wait, is_public, minutes):
    others = [new_player(f"Other{number}") for number in range(4)]
    table = shared_table(ann, ann, *others, is_public=is_public)
    wait(minutes * 60 - 1)
    chat.say(table, others[0], "Still here", new_code())
    assert not seen_by(bob, table).offers("Sit down")
    wait(1)
    if is_public:
        chores.notice_absences()
        assert len(load_table(table).seats) == 1
    assert seen_by(bob, table).offers("Sit down")
    assert "your seat was freed for others" in seen_by(ann, table).text("#story")
    assert [seat.player for seat in load_table(table).seats] == others[:1]


def test_a_long_round_is_not_idleness(ann, bob, stack_deck, wait):
    stack_deck("2S 2H 2D 2C 3S 3H TS TH 9D")
    table = shared_table(ann, ann, bob, rules="casino", is_public=True, clock_seconds=300)
    for player in (ann, bob):
        act(table, player, 1)
    for player, move in ((ann, "draw"), (ann, "hold"), (bob, "hold")):
        wait(290)
        act(table, player, move)
    assert len(tables.visit(table).seats) == 2


@pytest.mark.parametrize("is_restart", [True, False], ids=["restart", "database away"])
@pytest.mark.parametrize("down", [3, 9, 17, 3600])
@pytest.mark.parametrize("comes_first", ["clock", "move"])
def test_an_outage_of_any_length_gives_the_time_back(
    ann, stack_deck, wait, monkeypatch, is_restart, down, comes_first
):
    monkeypatch.setattr(clock, "last_tick", timezone.now())
    stack_deck("2S 2H 2D 2C 3S 3H TS")
    table = shared_table(ann, ann, rules="casino")
    act(table, ann, 1)
    for _ in range(5):
        wait(1)
        clock.tick()
    wait(down)
    if is_restart:
        clock.last_tick = clock.NEVER
    if comes_first == "move":
        assert act(table, ann, "draw").live
        return
    clock.tick()
    left = (load_table(table).table.deadline - timezone.now()).total_seconds()
    assert left == (20 if is_restart else 15)
    for _ in range(int(left)):
        assert load_table(table).live
        wait(1)
        clock.tick()
    assert load_table(table).live is None
