import re
from itertools import chain, count
from typing import Any

from django.db import migrations
from django.db.models import F

from games.models.accounts import look_alike_key, name_key

EMAIL_ENDING = re.compile(r"(?<=[^@\s])@[^@\s]+\.[^@\s].*")
QUOTED_CHAT = re.compile(r'(?<=^Removed their message ").*(?=" from table \d+\. Reason: )')
CUT_SHORT_BY = {"closed": "closed", "host": "stopped", "stopped": "stopped", "removed": "removed"}


def _looks(name: str) -> set[str]:
    return {look_alike_key(name), look_alike_key(name_key(name))}


def _shown_name(name: str, taken: set[str]) -> str:
    """It is cut at an email address's @, and numbered if it looks like one before it."""
    if name := EMAIL_ENDING.sub("", name):
        candidates = chain([name], (f"{name} ({number})" for number in count(2)))
        name = next(candidate for candidate in candidates if taken.isdisjoint(_looks(candidate)))
        taken.update(_looks(name))
    return name


def make_table_members(apps: Any, schema_editor: Any) -> None:
    players, parts = (apps.get_model("games", name).objects for name in ("Player", "Part"))
    for table in apps.get_model("games", "Table").objects.filter(owner=None).iterator():
        regulars = {regular["player_id"]: regular for regular in table.regulars}
        seated = list(table.seats.order_by("id").values_list("player", flat=True))
        its_parts = parts.filter(round__table=table)
        played = set(its_parts.values_list("player", flat=True))
        played |= {player_id for _, player_id, _ in (table.play or {}).get("entrants", ())}
        everyone = [table.host_id, *regulars, *seated, *sorted(played), *table.barred_player_ids]
        names = dict(players.filter(pk__in=everyone).values_list("pk", "name"))
        taken: set[str] = set()
        for player_id in dict.fromkeys(filter(None, everyone)):
            member = table.members.create(
                **regulars.get(player_id, {"player_id": player_id}),
                name=_shown_name(names[player_id], taken),
                started_at=table.created_at if player_id in played else None,
                is_removed=player_id in table.barred_player_ids,
            )
            its_parts.filter(player=player_id).update(name=member.name)


def name_match_entries(apps: Any, schema_editor: Any) -> None:
    for match in apps.get_model("games", "Match").objects.filter(day=None).iterator():
        taken: set[str] = set()
        for entry in match.entries.select_related("player").order_by("is_removed", "id"):
            entry.is_named_by_host = entry.name != entry.player.name
            entry.name = _shown_name(entry.name, taken)
            entry.started_at = match.created_at if entry.steps else None
            entry.save()
    dailies = apps.get_model("games", "Match").objects.exclude(day=None)
    for match in dailies.iterator():
        match.entries.update(started_at=match.created_at)


def mark_matches_that_staff_ended(apps: Any, schema_editor: Any) -> None:
    ended = _log(apps, "match").filter(change_message__startswith="Ended the match")
    ids = list(map(int, ended.values_list("object_id", flat=True)))
    apps.get_model("games", "Match").objects.filter(pk__in=ids).update(closed_by="staff")


def give_races_their_outcomes(apps: Any, schema_editor: Any) -> None:
    parts, days = (apps.get_model("games", name).objects for name in ("Part", "GameDay"))
    unsolved = parts.filter(game="guess", outcome__in=["gave_up", "time"], round__table__owner=None)
    for pk in list(unsolved.values_list("pk", flat=True)):
        part = parts.select_related("round").get(pk=pk)
        actions = [action for action in part.round.actions if action["seat"] == part.seat]
        if outcome := CUT_SHORT_BY.get(actions[-1].get("by", "")):
            if part.round.is_tallied:
                moved = {part.outcome: F(part.outcome) - 1, outcome: F(outcome) + 1}
                days.filter(day=part.round.finished_at.date(), game="guess").update(**moved)
            parts.filter(pk=pk).update(outcome=outcome)


def erase_deleted_names_from_the_log(apps: Any, schema_editor: Any) -> None:
    users, players = (apps.get_model("games", name).objects for name in ("User", "Player"))
    for entry in list(_log(apps, "user")):
        if not users.filter(pk=entry.object_id).exists():
            entry.object_repr = "Former player"
            entry.save(update_fields=["object_repr"])
    for subject in set(_log(apps, "player").values_list("object_id", flat=True)):
        if player := players.filter(pk=subject, name="").first():
            _erase(list(_log(apps, "player").filter(object_id=subject)), player)


def _erase(entries: list[Any], player: Any) -> None:
    names = sorted({entry.object_repr for entry in entries}, key=len, reverse=True)
    any_name = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, names))})(?!\w)", re.IGNORECASE)
    for entry in entries:
        deed, mark, reason = QUOTED_CHAT.sub("…", entry.change_message).partition(". Reason: ")
        entry.change_message = deed + mark + any_name.sub("…", reason)
        entry.object_repr = "Former player"
        entry.save(update_fields=["change_message", "object_repr"])
    # `audit` looks for each of these notes in the log.
    for row in player.ledger.filter(round_code="").exclude(note=""):
        row.note = any_name.sub("…", row.note)
        row.save(update_fields=["note"])


def _log(apps: Any, model: str) -> Any:
    entries = apps.get_model("admin", "LogEntry").objects
    return entries.filter(content_type__app_label="games", content_type__model=model)


class Migration(migrations.Migration):
    dependencies = [("games", "0012_members"), ("admin", "0003_logentry_add_action_flag_choices")]

    operations = [
        migrations.RunPython(make_table_members),
        migrations.RunPython(name_match_entries),
        migrations.RunPython(mark_matches_that_staff_ended),
        migrations.RunPython(give_races_their_outcomes),
        migrations.RunPython(erase_deleted_names_from_the_log),
    ]
