"""Checks the totals that count and rank players against each player's own days."""

from collections import Counter
from datetime import date
from itertools import islice

from games.admin.totals import players, recent
from games.history.audit import BATCH, run_checks
from games.models.totals import ActiveDay, BankDay, RecentTotal, TallyMark


def totals_mismatches() -> list[str]:
    return run_checks({"the stats": _mismatches})


def _mismatches() -> list[str]:
    found = []
    joined: Counter[date] = Counter()
    activity: players.Activity = Counter()
    first = (TallyMark.objects.first() or TallyMark()).recent_from
    totals = RecentTotal.objects.select_related("player").only(
        "player__created_at", *RecentTotal.LATEST
    )
    rows = totals.order_by("player_id").iterator(BATCH)
    while batch := list(islice(rows, BATCH)):
        joined.update(row.player.created_at.date() for row in batch)
        activity.update(players.activity_of([row.player_id for row in batch]))
        current = [row for row in batch if not row.oldest or row.oldest >= first]
        due = recent.added_up([row.player_id for row in current], first)
        for stored, true in zip(current, due, strict=True):
            if any(getattr(stored, name) != getattr(true, name) for name in RecentTotal.LATEST):
                found.append(
                    f"Player {stored.player_id}: the recent totals differ from their days."
                )

    joined.subtract(dict(BankDay.objects.values_list("day", "new_players")))
    for game, day, previous, count in ActiveDay.objects.values_list(
        "game", "day", "previous", "players"
    ):
        activity[game, day, previous] -= count
    wrong = {(day, "new") for day, off_by in joined.items() if off_by}
    wrong |= {(day, "active") for (_, day, _), off_by in activity.items() if off_by}
    return found + [
        f"The stats miscount the {kind} players of {day}." for day, kind in sorted(wrong)
    ]
