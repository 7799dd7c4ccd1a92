"""What only the host of a table can do. games.rooms.host has the rest."""

from games.common.errors import Stale
from games.models import Player
from games.rooms.host import check_host
from games.rules.errors import Refusal
from games.rules.round_log import Actor
from games.tables import computers
from games.tables.flow import changing, time_out
from games.tables.state import DEALERS, TableKey, TableState


def hurry(table_key: TableKey, host: Player, step: str) -> TableState:
    """Does now what the clock would do later, such as holding a stalled hand."""
    with changing(table_key) as state:
        check_host(state.table, host)
        if step != state.table_step or state.table.deadline is None:
            raise Stale
        time_out(state, Actor.HOST)
    return state


def add_computer(table_key: TableKey, host: Player, step: str, style: str = "") -> TableState:
    table = table_key.tables.get()
    check_host(table, host)
    # This can take a second, so it comes before the lock. A shared table's rules never change.
    notes = table.computer_players.notes or DEALERS[table.game].computer_notes(table.rules)
    with changing(table_key) as state:
        _check_computers_step(state, host, step)
        state.computers.notes = dict(notes)
        computers.add(state, style)
    return state


def remove_computer(table_key: TableKey, host: Player, step: str, position: str) -> TableState:
    with changing(table_key) as state:
        _check_computers_step(state, host, step)
        seated = {str(place): computer for place, computer in state.computers.seated.items()}
        if position not in seated:
            raise Refusal("No computer player has that seat.")
        computers.unseat(state, seated[position])
    return state


def _check_computers_step(state: TableState, host: Player, step: str) -> None:
    check_host(state.table, host)
    if step != str(state.computers.changes):
        raise Stale("The computer players had already changed.")


def silence(table_key: TableKey, host: Player, player_id: str) -> TableState:
    """Turns off the chat of someone who has spoken here, seated or not."""
    with changing(table_key) as state:
        check_host(state.table, host)
        speakers = state.table.chat.exclude(player=host).values_list("player", flat=True).distinct()
        chosen = [pk for pk in speakers if str(pk) == player_id]
        if not chosen:
            raise Refusal("Choose the person to silence.")
        state.table.silenced_player_ids = sorted({*state.table.silenced_player_ids, *chosen})
    return state


def let_speak(table_key: TableKey, host: Player) -> TableState:
    with changing(table_key) as state:
        check_host(state.table, host)
        state.table.silenced_player_ids = []
    return state


def set_hints(table_key: TableKey, host: Player, allowed: bool) -> TableState:
    with changing(table_key) as state:
        check_host(state.table, host)
        state.table.hints_allowed = allowed
    return state
