"""Starts a round of any game, and writes it into history when it is over."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

from games.common import prepared
from games.models import GameSession, Part, Round, Seat, tokens
from games.models.history import IDLE_LIMIT
from games.models.table_json import Entrant, RoundInPlay
from games.models.tables import Departure
from games.rules import shuffle
from games.rules.round_log import Action, Actor, RoundLog
from games.tables import scores, seats
from games.tables.state import TableState

MISSES_TO_LOSE_SEAT = 2


def start(state: TableState, *, max_bet: int = 0, discards: Sequence[str] = ()) -> RoundInPlay:
    """Begins a round with the seats that have joined it, and with every computer player."""
    table = state.table
    joined = [seat for seat in state.seats if seat.seed]
    entrants = [Entrant(seat.pk, seat.player_id, seat.position) for seat in joined]
    styles = {}
    for which, computer in enumerate(state.computers.players):
        if computer.position is not None:
            entrants.append(Entrant(0, 0, computer.position, which))
            styles[computer.position] = computer.style
    entrants.sort(key=lambda entrant: entrant.position)
    play = RoundInPlay(
        code=table.next_code,
        number=state.round_number,
        started_at=_seconds(state.now),
        max_bet=max_bet,
        entrants=entrants,
        log=RoundLog(
            table.rules,
            table.next_seed,
            [seat.seed for seat in joined],
            shuffle_version=shuffle.version_for(discards),
            discards=list(discards),
            computers=[styles.get(entrant.position, "") for entrant in entrants] if styles else [],
        ),
    )
    state.round = play
    table.rounds_started = play.number
    scores.start_round(state)
    table.next_code, table.next_seed = tokens.new_code(), tokens.new_server_seed()
    for seat in list(state.seats):
        if seat.seed:
            seats.deal_in(state, seat)
        else:
            count_miss(state, seat)
    wind_clock(state)
    return play


def count_miss(state: TableState, seat: Seat) -> None:
    seat.rounds_missed += 1
    if seat.rounds_missed >= MISSES_TO_LOSE_SEAT:
        seats.vacate(state, seat, Departure.MISSED)


def log(
    state: TableState,
    index: int,
    move: str,
    by: Actor,
    value: int = 0,
    offered: tuple[str, ...] = (),
) -> Action:
    play = state.live
    assert play is not None
    action = Action(index, move, _seconds(state.now), value, by, offered, index in play.hinted)
    play.log.actions.append(action)
    play.hinted = [other for other in play.hinted if other != index]
    return action


def wind_clock(state: TableState) -> None:
    table = state.table
    if table.clock_seconds:
        table.deadline = state.now + timedelta(seconds=table.clock_seconds)
        table.deadline_renewed = False


def finish(state: TableState, result: dict[str, Any], parts: list[Part]) -> None:
    """`parts` come in seat order, with the game's own figures. A computer's is not stored."""
    table, play = state.table, state.live
    assert play is not None
    log = play.log
    finished = Round(
        code=play.code,
        table_id=table.id,
        number=play.number,
        game=table.game,
        rules=log.rules,
        max_bet=play.max_bet,
        commitment=shuffle.commitment(log.server_seed),
        server_seed=log.server_seed,
        client_seed=log.client_seed,
        shuffle_version=log.shuffle_version,
        discards=" ".join(log.discards),
        computers=log.computers or None,
        actions=[action.to_json() for action in log.actions],
        result=result,
        started_at=_moment(play.started_at),
        finished_at=state.now,
    )
    prepared.save(finished)
    busy_since = _busy_since(play, state.now)
    for index, part in enumerate(parts):
        if computer := state.computer_at(index):
            computer.net += part.net
            computer.rounds += 1
            continue
        seat = state.seat_at(index)
        part.session_id = _add_to_session(state, seat, part.net, busy_since)
        part.round_id, part.player_id, part.game = finished.id, seat.player_id, table.game
        part.seat, part.table_seat = index, seat.id
        part.name = state.members[seat.player_id].name if table.is_shared else ""
        prepared.save(part)
        if any(action.by in (Actor.CLOCK, Actor.HOST) for action in log.actions_of(index)):
            state.members[seat.player_id].timed_out = part
        if part.bet:
            scores.add_to_score(state, seat, part.net)

    play.is_over = True
    table.deadline = table.computer_deadline = None
    for seat in [seat for seat in state.seats if seat.is_leaving]:
        seats.free(state, seat)


def _add_to_session(state: TableState, seat: Seat, net: int, busy_since: datetime) -> int:
    found = prepared.select(GameSession, lock=True, pk=seat.session_id or 0)
    going_on = (old for old in found if not old.has_left and old.ended_at > busy_since - IDLE_LIMIT)
    session = next(going_on, None) or GameSession(
        player=seat.player, table=state.table, game=state.table.game, started_at=busy_since
    )
    session.rounds, session.net, session.ended_at = session.rounds + 1, session.net + net, state.now
    prepared.save(session)
    seat.session_id = session.pk
    return session.pk


def _busy_since(play: RoundInPlay, now: datetime) -> datetime:
    """When the round began, or was picked up again: a hand can wait for days."""
    since = now
    for seconds in reversed([play.started_at, *(action.at for action in play.log.actions)]):
        if since - _moment(seconds) >= IDLE_LIMIT:
            break
        since = min(since, _moment(seconds))
    return since


def _seconds(moment: datetime) -> float:
    return int(moment.timestamp() * 1000) / 1000


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
