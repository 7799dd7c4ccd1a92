"""Notes that a room's host is there. A page that they open counts, and so does a stream."""

from collections.abc import Collection, Mapping
from datetime import timedelta
from typing import Any

from django.utils import timezone

from games.common.transactions import writing
from games.models import Player
from games.models.rooms import Room
from games.rooms.kinds import RoomKind, kind_of

NOTED_EVERY = timedelta(seconds=15)


def note_visitor(room: Room, player: Player | None) -> None:
    is_due = not room.host_seen_at or timezone.now() - room.host_seen_at >= NOTED_EVERY
    if player and room.is_hosted_by(player) and is_due:
        note_present(kind_of(room), {room.code: [player.pk]})
        room.host_seen_at = timezone.now()


def note_present(kind: RoomKind[Any], player_ids: Mapping[str, Collection[int | None]]) -> None:
    """`player_ids` are by the room's code. Only the return of a host who was away is news."""
    now = timezone.now()
    due = kind.rooms().filter(code__in=player_ids, closed_at=None)
    due = due.exclude(host_seen_at__gt=now - NOTED_EVERY)
    hosted = [
        room
        for room in due.only("code", "host", "classroom", "host_seen_at")
        if not {room.host_id, *room.teacher_ids}.isdisjoint(player_ids[room.code])
    ]
    for room in hosted:
        if room.host_is_away:
            with kind.changing(room.code, is_activity=False) as state:
                state.room.host_seen_at = now
    if hosted:
        with writing():
            # A room that is busy is left for the next time, so that this waits for no move.
            rooms = kind.rooms().filter(pk__in=[room.pk for room in hosted])
            free = rooms.select_for_update(no_key=True, skip_locked=True)
            rooms.filter(pk__in=list(free.values_list("pk", flat=True))).update(host_seen_at=now)
