"""The host of any room: what they can do, and whether they are there."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.http import QueryDict
from django.utils import timezone

from games.common.errors import Stale
from games.common.transactions import writing
from games.models import Player
from games.models.rooms import ClosedBy, Room
from games.rooms import names
from games.rooms.kinds import RoomKind, kind_of
from games.rooms.state import RoomState
from games.rules.errors import Refusal

NOTED_EVERY = timedelta(seconds=15)


def check_host(room: Room, player: Player, *, even_if_closed: bool = False) -> None:
    if not room.is_hosted_by(player):
        raise Refusal("Only the host can do that.")
    if room.closed_at and not even_if_closed:
        raise Stale(str(room.CLOSED))


def set_locked(room: Room, host: Player, is_locked: bool) -> None:
    with kind_of(room).changing(room.code) as state:
        check_host(state.room, host)
        state.room.is_locked = is_locked


def close(room: Room, host: Player) -> None:
    with kind_of(room).changing(room.code) as state:
        check_host(state.room, host)
        kind_of(room).close(state, ClosedBy.HOST)


def remove(room: Room, host: Player, member_id: str) -> None:
    """What they have done is kept, for if they are let back in."""
    with _choosing(room, host, member_id) as (state, member):
        kind_of(room).remove(state, member)


def let_back(room: Room, host: Player, member_id: str) -> None:
    with _choosing(room, host, member_id) as (state, member):
        if not member.is_removed:
            raise Stale("They are already back in.")
        kind_of(room).let_back(state, member)


def rename(room: Room, host: Player, member_id: str, typed: str) -> None:
    with _choosing(room, host, member_id) as (state, member):
        names.rename(member, member.player, typed, state.members.values())
        kind_of(room).after_rename(state, member)


def set_name_hidden(room: Room, host: Player, member_id: str, is_hidden: bool) -> None:
    with _choosing(room, host, member_id) as (_, member):
        member.is_name_hidden = is_hidden


def control(room: Room, host: Player, form: QueryDict) -> Callable[[], None] | None:
    """What the form asks for, if it is one of these."""
    member = room, host, form.get("member", "")
    controls: dict[str, Callable[[], None]] = {
        "lock": lambda: set_locked(room, host, True),
        "unlock": lambda: set_locked(room, host, False),
        "close": lambda: close(room, host),
        "remove": lambda: remove(*member),
        "let-back": lambda: let_back(*member),
        "rename": lambda: rename(*member, form.get("new_name", "")),
        "hide-name": lambda: set_name_hidden(*member, True),
        "show-name": lambda: set_name_hidden(*member, False),
    }
    return controls.get(form.get("do", ""))


@contextmanager
def _choosing(
    room: Room, host: Player, member_id: str
) -> Iterator[tuple[RoomState[Any, Any], Any]]:
    with kind_of(room).changing(room.code) as state:
        check_host(state.room, host, even_if_closed=True)
        if not member_id:
            raise Refusal("Choose a player first.")
        members = {str(member.pk): member for member in state.members.values()}
        if member_id not in members:
            raise Stale("That player is no longer here.")
        yield state, members[member_id]


def note_visitor(room: Room, player: Player | None) -> None:
    """A page that the host opens shows that they are there, and so does a stream."""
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
