"""Names and results at tables and in races."""

import csv

import pytest
from django.core.management import call_command

from games.accounts import services as accounts
from games.admin.actions import people
from games.admin.actions.staff_action import StaffAction
from games.admin.totals.services import tally_waiting
from games.guess.race import services as races
from games.models.tokens import new_code
from games.models.totals import GameDay
from games.rooms.admission import screen_key
from games.tables import chat, host, services
from games.tables.state import load_table
from tests.support import table_host
from tests.support.cast import act, member_id, shared_table
from tests.support.visitor import Visitor

pytestmark = pytest.mark.usefixtures("books_balance")


def started_race(boss, *racers):
    race = shared_table(boss, *racers, rules=1000)
    races.start_race(race, boss, load_table(race).table_step)
    return race


def stop(table, boss):
    return host.hurry(table, boss, load_table(table).table_step)


def names_in_results(visitor, race):
    sheet = csv.DictReader(visitor.open(f"/t/{race.code}.csv").html.splitlines())
    return [row["name"] for row in sheet]


def test_a_race_keeps_its_names_through_renaming_and_signing_out(ann, as_ann):
    pia, raj, twin = (accounts.create_guest(name).player for name in ("Pia", "Raj", "Raj"))
    race = started_race(ann, pia, raj)
    state = stop(race, ann)
    accounts.rename_guest(pia, "Ben")
    accounts.retire_guest(raj)
    services.sit_down(race, twin, "2")
    races.rematch(race, pia, load_table(race).step_of(state.seat_of(pia)), "")
    races.start_race(race, ann, load_table(race).table_step)
    stop(race, ann)
    assert names_in_results(as_ann, race) == ["Pia", "Raj", "Ben", "Raj (2)"]
    assert "Raj" in as_ann.open(f"/rounds/{state.last.code}/").text("#standings")


def test_the_host_renames_and_hides_after_the_end(ann, as_ann, bob, as_bob, cy):
    race = started_race(ann, bob, cy)
    last_round = f"/rounds/{table_host.close(race, ann).last.code}/"
    as_ann.open(f"/t/{race.code}/")
    as_ann.press("Rename", member=member_id(race, bob), new_name="Bob K")
    as_ann.press("Hide the name", member=member_id(race, cy))
    for path in (f"/t/{race.code}/", last_round):
        names = as_bob.open(path).text("#standings")
        assert ("Bob K" in names, "Cy" in names) == (True, False)
    assert names_in_results(as_ann, race) == ["Bob K", "Cy"]


def test_let_back_in_is_for_one_player(ann, as_ann, bob, cy, seen_by):
    table = shared_table(ann, bob, cy)
    for player in (bob, cy):
        table_host.remove(table, ann, member_id(table, player))
    as_ann.open(f"/t/{table.code}/")
    as_ann.press("Let back in")
    assert [seen_by(player, table).offers("Sit down") for player in (bob, cy)] == [True, False]


def test_a_closed_private_race_names_nobody_to_a_stranger(ann, bob, cy, seen_by):
    race = started_race(ann, bob, cy)
    chat.say(race, bob, "My secret", new_code())
    table = table_host.close(race, ann).table
    for path in ("", "screen/"):
        text = Visitor().open(f"/t/{race.code}/{path}").text()
        assert not [word for word in ("Ann", "Bob", "secret") if word in text]
    assert "Bob" in seen_by(cy, race).text("#podium")
    assert "Bob" in Visitor().open(f"/t/{race.code}/screen/?key={screen_key(table)}").text()


def test_each_way_of_cutting_a_race_short_has_its_outcome(ann, bob, as_bob, cy, root):
    race = started_race(ann, bob, cy)
    table_host.remove(race, ann, member_id(race, bob))
    stop(race, ann)
    stop(started_race(ann, bob, cy), ann)
    race = started_race(ann, bob, cy)
    people.suspend(StaffAction(root.user, "Rude"), cy)
    table_host.close(race, ann)
    sheet = csv.DictReader(as_bob.open("/history.csv").html.splitlines())
    assert [row["outcome"] for row in sheet] == ["closed", "stopped", "removed"]
    tally_waiting()
    figures = GameDay.objects.values_list("closed", "stopped", "removed", "gave_up", "time")
    assert figures.get() == (1, 3, 2, 0, 0)
    call_command("audit")


def test_the_clock_says_what_it_waits_for_and_a_timed_out_hand_is_told(
    wait, ann, bob, stack_deck, seen_by
):
    stack_deck("TS TD 9D TH TC 8C")
    stack_deck("2S 9D 2H 8C")
    table = shared_table(ann, ann, bob)
    for action in ("deal", 2):
        act(table, ann, action)
        act(table, bob, action)
    act(table, ann, "hold")
    assert seen_by(bob, table).text("#clock") == "Time for this turn 20 s"
    wait(20)
    services.visit(table)
    act(table, ann, "deal")
    page = seen_by(bob, table)
    assert page.text("#clock") == "Next round starts in 20 s"
    assert page.text("#status").endswith("You win $2.00. Press Deal for the next round.")
    wait(20)
    page = seen_by(bob, table)
    assert page.text("#clock") == "Time to bet 20 s"
    assert "Your time ran out on your last hand, which won $2.00." in page.text("#story")


def test_a_translator_is_told_to_leave_names_codes_and_cards(ann, bob, cy, stack_deck, seen_by):
    stack_deck("TS TD 9D TH TC 8C")
    table = shared_table(cy, ann, bob)
    for action in ("deal", 2):
        act(table, ann, action)
        act(table, bob, action)
    for viewer in (bob, cy):
        soup = seen_by(viewer, table).soup
        assert not soup.select(":is([data-card], [data-join-code], kbd):not([translate=no])")
        names = soup.find_all(string=lambda text: "Ann" in text)
        assert len(names) > 2
        assert all(name.find_parent(translate="no") for name in names)
