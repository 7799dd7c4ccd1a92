"""The frame around every change to a match. A move is not one: it locks only its entry."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.matches import phases
from games.matches.selectors import have_all_finished, price_moves
from games.matches.state import MatchState
from games.models import Match
from games.rooms import clock
from games.rooms.lock import locked


@contextmanager
def changing(code: str, *, wake_streams: bool = True) -> Iterator[MatchState]:
    """One transaction: what time has brought, then the caller's change, then what follows."""
    price_moves(Match.objects.get(code=code))
    with locked(MatchState, Match, wake_streams=wake_streams, code=code) as state:
        if clock.has_stopped() and state.match.is_together:
            phases.give_back_time(state.match)
        phases.meet_deadline(state.match)
        yield state
        state.save_rows()
        if have_all_finished(state.match):
            phases.reveal(state.match)


def refresh(code: str) -> Match:
    with changing(code) as state:
        pass
    return state.match
