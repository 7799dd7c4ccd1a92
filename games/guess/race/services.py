"""What a racer, or a race's host, does."""

from games.common.errors import Stale
from games.guess import dealer
from games.guess.state import ready_count
from games.models import Player
from games.rules.errors import Refusal
from games.rules.guess import MIN_RACERS
from games.rules.round_log import Actor
from games.rules.shuffle import read_player_seed
from games.tables.flow import changing
from games.tables.seats import seat_at_step
from games.tables.state import TableKey, TableState
from games.wording.numbers import read_integer


def start_race(table_key: TableKey, player: Player, step: str) -> TableState:
    with changing(table_key) as state:
        if not dealer.may_start(state, state.seat_of(player), state.table.is_hosted_by(player)):
            raise Refusal("Only the host can do that.")
        if step != state.table_step or state.live:
            raise Stale("That race has already started.")
        if ready_count(state) < MIN_RACERS:
            raise Refusal("A race needs at least %(least)s players.", least=MIN_RACERS)
        dealer.start(state)
    return state


def rematch(table_key: TableKey, player: Player, step: str, seed: str) -> TableState:
    """Joins the next race."""
    with changing(table_key) as state:
        seat = seat_at_step(state, player, step)
        if state.live or seat.seed:
            raise Refusal("You can join the next race when this one is over.")
        seat.seed, seat.active_at = read_player_seed(seed), state.now
    return state


def guess(table_key: TableKey, player: Player, step: str, text: str) -> TableState:
    with changing(table_key) as state:
        dealer.try_number(state, _index_in_race(state, player, step), read_integer(text))
    return state


def give_up(table_key: TableKey, player: Player, step: str) -> TableState:
    with changing(table_key) as state:
        dealer.give_up(state, _index_in_race(state, player, step), Actor.PLAYER)
    return state


def _index_in_race(state: TableState, player: Player, step: str) -> int:
    index = state.index_of(seat_at_step(state, player, step))
    if index is None:
        raise Refusal("You are not in a race just now.")
    return index
