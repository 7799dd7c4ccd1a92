"""What happens to matches by itself. Safe to run in any number of processes."""

import logging
from collections.abc import Collection
from datetime import timedelta

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games.common.transactions import writing
from games.matches import phases
from games.matches.lock import changing
from games.matches.selectors import load_match, price_moves
from games.models import Match
from games.models.matches import Pace
from games.models.statements import moment, select
from games.tables import outages

# The host's presence is written down no more often than this.
SEEN_EVERY = timedelta(seconds=5)

logger = logging.getLogger(__name__)


def visit(code: str) -> Match:
    """The match as it is now, with any deadline that has passed applied."""
    match = load_match(code)
    return _catch_up(match) if phases.is_overdue(match) else match


def _catch_up(match: Match) -> Match:
    was_down = outages.clock_has_stopped(timezone.now())
    price_moves(match)
    with changing(match.code) as match:
        if was_down and match.is_together:
            phases.give_back_time(match)
        phases.meet_deadline(match)
    return match


def meet_match_deadlines() -> None:
    now, due = timezone.now(), "deadline <= %s"
    if outages.clock_has_stopped(now):
        due += f" OR (deadline IS NOT NULL AND pace = '{Pace.TOGETHER}' AND number > 0)"
    for (match,) in select(
        (Match,), f"FROM games_match WHERE {due} ORDER BY deadline", moment(now)
    ):
        try:
            _catch_up(match)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            # One damaged match must not stop every other match's clock.
            logger.exception("A match's deadline could not be applied")


def misses_host(match: Match) -> bool:
    """Whether it is worth noting that the host is there."""
    is_running = match.is_together and not match.closed_at
    return is_running and match.host_seen_at + SEEN_EVERY <= timezone.now()


def note_hosts(matches: Collection[Match]) -> None:
    if matches:
        with writing():
            for pk in sorted(match.pk for match in matches):
                Match.objects.filter(pk=pk).update(host_seen_at=timezone.now())
