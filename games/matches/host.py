"""What only the host of a match can do. games.rooms.host has the rest."""

import secrets
from datetime import datetime

from games.coach.picking import FEWEST_IN_A_MIX, pick_hands
from games.common.errors import Stale
from games.matches import phases
from games.matches.flow import changing
from games.matches.services import join, new_match
from games.models import Match, Player
from games.models.matches import MatchPhase
from games.rooms.host import check_host
from games.rules.errors import Refusal
from games.rules.ruleset import read_rules


def go_on(match: Match, host: Player, step: str) -> None:
    """Start, Reveal or Next round: whichever the form was made for."""
    with changing(match.code) as state:
        check_host(match := state.match, host)
        if step != match.step or not match.is_together:
            raise Stale
        if match.phase == MatchPhase.PLAY:
            phases.reveal(match)
        elif match.entries.filter(is_removed=False).exists():
            phases.deal_next(match)
        else:
            raise Refusal("Nobody has joined yet. To play it yourself, press Join.")


def set_closing_time(match: Match, host: Player, closes_at: datetime) -> None:
    with changing(match.code) as state:
        check_host(match := state.match, host, even_if_closed=True)
        phases.move_closing_time(match, closes_at)


def rematch(match: Match, host: Player) -> Match:
    """A repeat finds the match that it opened."""
    check_host(match, host, even_if_closed=True)
    if not match.closed_at:
        raise Refusal("End this match before a rematch.")
    count = max(match.hand_count, FEWEST_IN_A_MIX)
    again = new_match(
        host,
        hands=pick_hands(read_rules(match.rules), count, secrets.randbelow),
        classroom=match.classroom,
        pace=match.pace,
        clock_seconds=match.clock_seconds,
        name=match.name,
        is_public=match.is_public,
    )
    with changing(match.code) as state:
        if state.rematch:
            return state.rematch
        again.rematch_of = match
        again.save()
        if state.member_of(host) in state.players:
            join(again, host)
    return again
