"""What an upgrade corrects in rows that 0.2.0 wrote."""

from importlib import import_module

from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.core.management import call_command

from games.admin.actions import money
from games.admin.actions.staff_action import StaffAction
from games.admin.totals.services import tally_waiting
from games.guess.race import services as races
from games.matches.services import join
from games.models import Part, Player
from games.models.tokens import new_code
from games.models.totals import GameDay
from games.tables.state import load_table
from tests.matches.play import known_match
from tests.support import table_host
from tests.support.cast import member_id, shared_table

migration = import_module("games.migrations.0013_keep_names")


def test_a_race_that_was_cut_short_gets_its_outcome(ann, bob):
    race = shared_table(ann, ann, bob, rules=1000)
    races.start_race(race, ann, load_table(race).table_step)
    table_host.remove(race, ann, member_id(race, bob))
    table_host.close(race, ann)
    Part.objects.update(outcome="gave_up")
    tally_waiting()
    migration.give_races_their_outcomes(apps, None)
    assert GameDay.objects.values_list("gave_up", "closed", "removed").get() == (0, 1, 1)
    call_command("audit")


def test_a_name_that_was_deleted_leaves_the_log(root, ann, bob):
    for player in (ann, bob):
        money.adjust_balance(StaffAction(root.user, f"{player} asked", new_code()), player, 100)
    Player.objects.filter(pk=ann.pk).update(name="")
    migration.erase_deleted_names_from_the_log(apps, None)
    entries = LogEntry.objects.order_by("pk")
    assert [(entry.object_repr, entry.change_message.split(": ")[1]) for entry in entries] == [
        ("Former player", "… asked"),
        ("Bob", "Bob asked"),
    ]
    call_command("audit")


def test_an_email_address_in_a_match_is_cut(ann, bob):
    match = known_match(ann)
    for player in (ann, bob):
        join(match, player)
    match.entries.filter(player=bob).update(name="ann@school.example")
    migration.name_match_entries(apps, None)
    assert list(match.entries.order_by("pk").values_list("name", flat=True)) == ["Ann", "ann (2)"]
