"""What becomes of someone's tables when something happens to their account.

Each table has a transaction of its own, as tables are locked before players.
"""

from typing import Any

from games.common.transactions import writing
from games.models import ChatMessage, Part, Player, Table
from games.models.tables import Departure
from games.tables import seats, services
from games.tables.flow import changing
from games.tables.presence import pass_on_host
from games.tables.state import TableKey, TableState


def follow_rename(player: Player, **signal: Any) -> None:
    for table_key in _tables(members__player=player, closed_at=None):
        with changing(table_key, is_activity=False) as state:
            seats.enrol(state, player)


def leave_all(player: Player, **signal: Any) -> None:
    """Nobody can sign in as them again, so nothing may wait for them, and their chat goes."""
    for seat in player.seats.select_related("table"):
        services.withdraw(TableKey.of(seat.table), player)
    for table_key in _tables(chat__player=player):
        with changing(table_key, is_activity=False) as state:
            ChatMessage.objects.filter(table=state.table, player=player).delete()
    for table_key in _tables(host=player, closed_at=None):
        with changing(table_key) as state:
            pass_on_host(state)


def erase_name(player: Player, **signal: Any) -> None:
    for table_key in _tables(members__player=player):
        with changing(table_key, is_activity=False) as state:
            state.note(player.pk, name="", is_name_hidden=False)
    with writing():
        Part.objects.filter(player=player).exclude(name="").update(name="")


def bring_along(guest: Player, account: Player, **signal: Any) -> None:
    """The account takes the guest's place, unless it has one or the guest has money at stake."""
    for table_key in _tables(members__player=guest):
        with changing(table_key, is_activity=False) as state:
            table, seat = state.table, state.seat_of(guest)
            if table.host_id == guest.pk:
                table.host_id = account.pk
            if guest.pk in table.silenced_player_ids:
                table.silenced_player_ids = [*table.silenced_player_ids, account.pk]
            ChatMessage.objects.filter(table=table, player=guest).update(player=account)
            if account.pk not in state.members and not (seat and state.stake_of(seat)):
                _take_place(state, guest, account)
            seats.enrol(state, account)
            if seat := state.seat_of(guest):
                seats.vacate(state, seat, Departure.LEFT)


def _take_place(state: TableState, guest: Player, account: Player) -> None:
    state.note(guest.pk, player=account)
    state.members[account.pk] = state.members.pop(guest.pk)
    if seat := state.seat_of(guest):
        seats.end_session(seat)
        state.remove_seat(seat)
        seat.player = account
        seat.save(update_fields=["player"])
        state.add_seat(seat)
    if state.round:
        state.round.replace_player(guest.pk, account.pk)


def _tables(**conditions: object) -> list[TableKey]:
    codes = Table.objects.filter(**conditions).values_list("code", flat=True)
    return [TableKey(code) for code in codes.distinct()]
