"""Locks a match, and tells its streams. A match is locked before its entries, never after."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import connection, transaction
from django.dispatch import Signal

from games.common.transactions import writing
from games.models import Match, MatchEntry, statements
from games.tables.lock import NOTIFY_CHANNEL

# Sent after the commit, with `code` and `version`.
match_changed = Signal()

_FIELDS = (
    *("version", "phase", "number", "is_locked", "deadline"),
    *("host_id", "host_seen_at", "closed_at", "closed_by"),
)


@contextmanager
def changing(code: str, *, at_once: bool = True) -> Iterator[Match]:
    """Without `at_once`, streams find the change by themselves, and a rush of them costs one."""
    with writing():
        match = Match.objects.select_for_update(no_key=True).get(code=code)
        yield match
        match.version += 1
        statements.update(match, _FIELDS)
        if at_once:
            _announce(match)


def locked_entries(match: Match, **conditions: object) -> list[MatchEntry]:
    entries = match.entries.filter(is_removed=False, **conditions)
    return list(entries.select_for_update(no_key=True).order_by("pk"))


def _announce(match: Match) -> None:
    if connection.vendor == "postgresql":
        message = f"{match.code} {match.version}"
        statements.execute("SELECT pg_notify(%s, %s)", NOTIFY_CHANNEL, message)
    send = partial(match_changed.send_robust, None, code=match.code, version=match.version)
    transaction.on_commit(send)
