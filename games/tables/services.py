"""Opening tables, coming to them and leaving them."""

from typing import Any

from django.utils.crypto import salted_hmac

from games.common.errors import Stale
from games.common.snapshot import snapshot
from games.common.transactions import lock_player, one_time_key, writing
from games.models import GameSession, Player, Seat, Table, tokens
from games.models.tables import Departure
from games.rules.errors import Refusal
from games.tables import seats
from games.tables.flow import changing
from games.tables.game import game_for
from games.tables.presence import replace_lost_host
from games.tables.seating import idle_seats, why_cannot_sit
from games.tables.state import TableKey, TableState, load_table


def visit(table_key: TableKey) -> TableState:
    """The table as it is now, with any deadline that has passed applied, and idle seats freed."""
    with snapshot():
        state = load_table(table_key)
    return redraw(table_key) if state.is_overdue or idle_seats(state) else state


def visit_own(player: Player, game: str) -> TableState:
    """The first visit makes the table, since its commitment is shown before any round."""
    table_key = TableKey.own(player, game)
    try:
        return visit(table_key)
    except Table.DoesNotExist:
        rules = game_for(game).first_rules(game)
        with writing():
            lock_player(player)
            if not Table.objects.filter(owner=player, game=game).exists():
                table = _new_table(owner=player, rules=rules)
                Seat.objects.create(table=table, player=player, position=0)
        return visit(table_key)


def redraw(table_key: TableKey) -> TableState:
    """Applies what time has brought, and sends the table to everyone watching."""
    with changing(table_key) as state:
        pass
    return state


def shared_seats(player: Player) -> list[TableKey]:
    codes = player.seats.filter(table__owner=None).values_list("table__code", flat=True)
    return [TableKey(code) for code in codes]


def redraw_for(player: Player) -> None:
    """After a change to their money, which their shared tables show."""
    for table_key in shared_seats(player):
        redraw(table_key)


def open_table(
    host: Player,
    key: str,
    *,
    rules: dict[str, Any],
    clock_seconds: int,
    name: str = "",
    max_bet: int | None = None,
    is_public: bool = False,
    hints_allowed: bool = True,
    round_limit: int = 0,
) -> Table:
    """The code follows from the form's key, so a repeat finds the table that it opened."""
    digest = salted_hmac("table code", one_time_key("table", host, key), algorithm="sha256")
    code = tokens.code_from(digest.digest())
    with writing():
        lock_player(host)
        if opened := Table.objects.filter(code=code).first():
            return opened
        table = _new_table(
            code=code,
            host=host,
            name=name,
            rules=rules,
            clock_seconds=clock_seconds,
            max_bet=max_bet,
            is_public=is_public,
            hints_allowed=hints_allowed,
            round_limit=round_limit,
        )
        table.members.create(player=host, name=host.public_name)
    return table


def sit_down(table_key: TableKey, player: Player, step: str = "", seed: str = "") -> TableState:
    with changing(table_key) as state:
        seat = state.seat_of(player)
        if seat and not seat.is_leaving:
            raise Stale("You already have a seat.")
        if reason := why_cannot_sit(state, player):
            raise Refusal(reason)
        if seat is None:
            position = _best_position(state, player)
            seat = Seat.objects.create(table=state.table, player=player, position=position)
            state.add_seat(seat)
        seats.welcome(state, seat)
        replace_lost_host(state)
        state.game.sat_down(state, seat, step, seed)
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


def withdraw(table_key: TableKey, player: Player, why: Departure = Departure.LEFT) -> None:
    """Gives up the player's seat, at their own table too, and holds any hand."""
    with changing(table_key) as state:
        if seat := state.seat_of(player):
            seats.vacate(state, seat, why)


def end_own_sessions(player: Player) -> None:
    sittings = player.seats.filter(table__owner=player).values("session")
    with writing():
        GameSession.objects.filter(pk__in=sittings).update(has_left=True)


def _new_table(*, rules: dict[str, Any], **fields: Any) -> Table:
    seed = tokens.new_server_seed()
    return Table.objects.create(game=rules["name"], rules=rules, next_seed=seed, **fields)


def _best_position(state: TableState, player: Player) -> int:
    """Their own from the round on show, or else one where nobody's hand still lies."""
    free = set(range(state.table.capacity)) - {seat.position for seat in state.seats}
    owners = {one.position: one.player_id for one in state.round.entrants} if state.round else {}
    return min(free, key=lambda one: (owners.get(one) != player.pk, one in owners, one))
