"""Opening tables, coming to them and leaving them."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from games.common.errors import Stale
from games.common.transactions import lock_player, snapshot, writing
from games.models import Player, Table, TableMember, tokens
from games.models.tables import Departure
from games.rooms.names import name_newcomer
from games.rooms.services import open_room
from games.rules.errors import Refusal
from games.tables import computers, seats
from games.tables.flow import changing
from games.tables.state import DEALERS, TableKey, TableState, load_table


def visit(table_key: TableKey) -> TableState:
    """The table as it is now, with any deadline that has passed applied, and idle seats freed."""
    with snapshot():
        state = load_table(table_key)
    is_due = state.table.is_overdue or state.table.computer_is_due
    return refresh(table_key) if is_due or seats.idle_seats(state) else state


def visit_own(player: Player, game: str) -> TableState:
    """The first visit makes the table, since its commitment is shown before any round."""
    table_key = TableKey.own(player, game)
    try:
        return visit(table_key)
    except Table.DoesNotExist:
        with writing():
            lock_player(player)
            if not table_key.tables.exists():
                table = _new_table(owner=player, rules=DEALERS[game].first_rules(game))
                table.save()
                table.seats.create(player=player, position=0)
        return visit(table_key)


def refresh(table_key: TableKey) -> TableState:
    """Applies what time has brought, and sends the table to everyone watching."""
    with changing(table_key) as state:
        pass
    return state


def refresh_for(player: Player) -> None:
    """After a change to their money, which their shared tables show."""
    for code in player.seats.filter(table__owner=None).values_list("table__code", flat=True):
        refresh(TableKey(code))


def open_table(host: Player, key: str, **terms: Any) -> Table:
    """`terms` are fields of the table, `rules` among them."""
    with writing():
        table = open_room(_new_table(**terms), host, key)
        member = TableMember(table=table, player=host)
        name_newcomer(member, table, host, ())
        TableMember.objects.bulk_create([member], ignore_conflicts=True)
    return table


def open_with_computers(host: Player, key: str, notes: Mapping[str, str], **terms: Any) -> Table:
    """Seats the host with one computer player of each style. `notes` are the dealer's for them."""
    with writing():
        table = open_table(host, key, **terms)
        # A repeated form may find its sender seated, or the table closed.
        with suppress(Refusal):
            sit_down(TableKey(table.code), host, step="1")
        with changing(TableKey(table.code)) as state:
            if not state.computers.players:
                state.computers.notes = dict(notes)
                for style in state.dealer.COMPUTER_STYLES:
                    computers.add(state, style)
    return table


def sit_down(table_key: TableKey, player: Player, step: str = "", seed: str = "") -> TableState:
    with changing(table_key) as state:
        seat = state.seat_of(player)
        if seat and not seat.is_leaving:
            raise Stale("You already have a seat.")
        if reason := seats.why_cannot_sit(state, player):
            raise Refusal(reason)
        if seat is None:
            computers.make_room(state)
            seat = state.table.seats.create(player=player, position=_best_position(state, player))
            state.add_seat(seat)
        seats.welcome(state, seat)
        seats.replace_lost_host(state)
        state.dealer.seat_newcomer(state, seat, step, seed)
    return state


def leave(table_key: TableKey, player: Player, seat_id: str) -> TableState:
    """At one's own table this only ends the game session: a hand there waits."""
    with changing(table_key) as state:
        seat = state.seat_of(player)
        if seat is None or str(seat.pk) != seat_id:
            raise Stale("You have already left.")
        if state.table.is_shared:
            seats.vacate(state, seat, Departure.LEFT)
        else:
            seats.end_session(seat)
    return state


def _new_table(*, rules: dict[str, Any], **fields: Any) -> Table:
    return Table(game=rules["name"], rules=rules, next_seed=tokens.new_server_seed(), **fields)


def _best_position(state: TableState, player: Player) -> int:
    """Their own from the round on show, or else one where nobody's hand still lies."""
    free = state.free_positions
    entrants = state.round.entrants if state.round else []
    owners = {entrant.position: entrant.player_id for entrant in entrants}
    return min(free, key=lambda place: (owners.get(place) != player.pk, place in owners, place))
