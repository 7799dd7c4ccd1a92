"""What becomes of someone's own tables, chat and rounds when something happens to their account."""

from typing import Any

from games.common.transactions import writing
from games.models import GameSession, Player, Table, User
from games.models.tables import Departure
from games.tables import seats
from games.tables.flow import changing
from games.tables.state import TableKey


def end_own_sessions(player: Player, **signal: Any) -> None:
    sittings = player.seats.filter(table__owner=player).values("session")
    with writing():
        GameSession.objects.filter(pk__in=sittings).update(has_left=True)


def end_sessions_on_sign_out(user: User | None, **signal: Any) -> None:
    if user:
        end_own_sessions(user.player)


def leave(player: Player, **signal: Any) -> None:
    """Nobody can sign in as them again, so their own hands are settled, and their chat goes."""
    for table in player.own_tables.all():
        with changing(TableKey.of(table)) as state:
            for seat in list(state.seats):
                seats.vacate(state, seat, Departure.LEFT)
    for code in set(Table.objects.filter(chat__player=player).values_list("code", flat=True)):
        with changing(TableKey(code), is_activity=False) as state:
            state.table.chat.filter(player=player).delete()


def show_sanctions(player: Player, **signal: Any) -> None:
    """Wakes the streams of each table that they are likely to have open."""
    tables = Table.objects.filter(owner=None, closed_at=None).values_list("code", flat=True)
    for code in {*tables.filter(members__player=player), *tables.filter(chat__player=player)}:
        with changing(TableKey(code), is_activity=False):
            pass


def erase_name(player: Player, **signal: Any) -> None:
    with writing():
        player.parts.exclude(name="").update(name="")
