"""What the host of a shared table can do."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Q, QuerySet

from games.common.errors import Stale
from games.models import Part, Player
from games.models.rooms import ClosedBy
from games.models.tables import Departure
from games.rooms import names
from games.rooms.members import chosen_member
from games.rules.errors import Refusal
from games.rules.round_log import Actor
from games.tables import flow, seats
from games.tables.state import TableKey, TableState


def hurry(table_key: TableKey, host: Player, step: str) -> TableState:
    """Does now what the clock would do later, such as holding a stalled hand."""
    with hosting(table_key, host) as state:
        if step != state.table_step or state.table.deadline is None:
            raise Stale
        flow.time_out(state, Actor.HOST)
    return state


def remove_player(table_key: TableKey, host: Player, member_id: str) -> TableState:
    """They keep their score, and cannot sit or chat here until the host lets them back in."""
    with hosting(table_key, host) as state:
        member = chosen_member(state.members.values(), member_id)
        seat = state.seat_of(member.player)
        if seat is None:
            raise Stale("That player has already left.")
        state.note(member.player_id, is_removed=member.player_id != host.pk)
        seats.vacate(state, seat, Departure.REMOVED)
    return state


def let_back(table_key: TableKey, host: Player, member_id: str) -> TableState:
    with hosting(table_key, host) as state:
        member = chosen_member(state.members.values(), member_id)
        state.note(member.player_id, is_removed=False)
    return state


def rename(table_key: TableKey, host: Player, member_id: str, typed: str) -> TableState:
    """Their finished rounds at this table take the new name too."""
    with hosting(table_key, host, even_if_closed=True) as state:
        member = chosen_member(state.members.values(), member_id)
        names.rename(member, member.player, typed, state.members.values())
        member.save()
        _parts_of(state, member.player).update(name=member.name)
    return state


def set_name_hidden(
    table_key: TableKey, host: Player, member_id: str, is_hidden: bool
) -> TableState:
    with hosting(table_key, host, even_if_closed=True) as state:
        member = chosen_member(state.members.values(), member_id)
        state.note(member.player_id, is_name_hidden=is_hidden)
    return state


def silence(table_key: TableKey, host: Player, player_id: str) -> TableState:
    """Turns off the chat of someone who has spoken here, seated or not."""
    with hosting(table_key, host) as state:
        speakers = state.table.chat.exclude(player=host).values_list("player", flat=True).distinct()
        chosen = [pk for pk in speakers if str(pk) == player_id]
        if not chosen:
            raise Refusal("Choose the person to silence.")
        state.table.silenced_player_ids = sorted({*state.table.silenced_player_ids, *chosen})
    return state


def let_speak(table_key: TableKey, host: Player) -> TableState:
    with hosting(table_key, host) as state:
        state.table.silenced_player_ids = []
    return state


def set_locked(table_key: TableKey, host: Player, is_locked: bool) -> TableState:
    with hosting(table_key, host) as state:
        state.table.is_locked = is_locked
    return state


def set_hints(table_key: TableKey, host: Player, allowed: bool) -> TableState:
    with hosting(table_key, host) as state:
        state.table.hints_allowed = allowed
    return state


def close(table_key: TableKey, host: Player) -> TableState:
    with hosting(table_key, host) as state:
        shut(state, ClosedBy.HOST)
    return state


def shut(state: TableState, by: ClosedBy) -> None:
    """Closes a locked table for good. Open hands hold and settle; waiting bets go back."""
    if not state.table.closed_at:
        state.table.closed_at, state.table.closed_by = state.now, by
    for seat in list(state.seats):
        seats.vacate(state, seat, Departure.CLOSED)


def _parts_of(state: TableState, player: Player) -> QuerySet[Part]:
    """With those that they played as a guest, if that guest is not a member too."""
    guests = player.former_guests.exclude(pk__in=state.members)
    return Part.objects.filter(Q(player=player) | Q(player__in=guests), round__table=state.table)


@contextmanager
def hosting(
    table_key: TableKey, player: Player, *, even_if_closed: bool = False
) -> Iterator[TableState]:
    with flow.changing(table_key) as state:
        if state.table.host_id != player.pk:
            raise Refusal("Only the host can do that.")
        if state.table.closed_at and not even_if_closed:
            raise Stale("This table is closed.")
        yield state
