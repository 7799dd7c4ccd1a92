"""What becomes of someone's matches when something happens to their account."""

from datetime import UTC, datetime
from typing import Any

from django.db.models import Q

from games.common.transactions import writing
from games.matches import daily, phases
from games.matches.lock import changing
from games.matches.selectors import MISSES_ALLOWED, entry_of
from games.matches.services import reveal_if_all_finished
from games.models import Match, MatchEntry, Player
from games.models.matches import MatchPhase
from games.rooms.names import follow_name

_LONG_AGO = datetime.min.replace(tzinfo=UTC)


def follow_rename(player: Player, **signal: Any) -> None:
    """A result keeps the name that it was played under, so only an unplayed entry follows."""
    for code in _codes(player, closed_at=None, day=None):
        with changing(code) as match:
            entry = entry_of(match, player, lock=True)
            if entry and not entry.steps:
                follow_name(entry, player, match.entries.all())
                entry.save()


def withdraw(player: Player, **signal: Any) -> None:
    """Their scores stand, but nobody waits for them. A match that only they could start ends."""
    for code in _codes(player, closed_at=None, day=None):
        with changing(code) as match:
            entry = match.entries.filter(player=player, is_removed=False)
            if match.phase == MatchPhase.LOBBY:
                entry.delete()
                if match.host_id == player.pk:
                    phases.end(match)
            elif match.is_together:
                entry.update(last_acted=-MISSES_ALLOWED)
        if match.is_together:
            reveal_if_all_finished(match)


def erase_name(player: Player, **signal: Any) -> None:
    with writing():
        player.match_entries.update(name="", is_name_hidden=False)
    # Pages that are open show the change at once.
    for code in _codes(player, day=None):
        with changing(code):
            pass


def bring_along(guest: Player, account: Player, **signal: Any) -> None:
    for code in _codes(guest):
        with changing(code) as match:
            if match.host_id == guest.pk:
                match.host_id = account.pk
            if entry := entry_of(match, guest, lock=True):
                _keep_earlier(entry, entry_of(match, account, lock=True), guest, account)
    daily.recount_streaks(account)
    follow_rename(account)


def _keep_earlier(
    entry: MatchEntry, own: MatchEntry | None, guest: Player, account: Player
) -> None:
    """The later of two attempts was made knowing the hands. It stays with the guest, removed."""
    earlier, *later = sorted(filter(None, [entry, own]), key=_order_of_attempts)
    # A player has one entry in a match, so the later makes way first.
    MatchEntry.objects.filter(pk__in=[second.pk for second in later]).delete()
    earlier.player = account
    earlier.save()
    for second in later:
        if second.steps:
            second.player, second.is_removed = guest, True
            second.save()


def _order_of_attempts(entry: MatchEntry) -> tuple[bool, datetime, int]:
    return not entry.steps, entry.started_at or _LONG_AGO, entry.pk


def _codes(player: Player, **conditions: object) -> list[str]:
    theirs = Q(host=player) | Q(pk__in=player.match_entries.values("match"))
    return list(Match.objects.filter(theirs, **conditions).values_list("code", flat=True))
