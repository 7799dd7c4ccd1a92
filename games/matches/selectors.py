from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, cast

from django.db.models import Count, Q, QuerySet

from games.coach.set_hands import choices
from games.models import GameKind, Match, MatchEntry, Player, Table, statements
from games.models.matches import MatchPhase
from games.rules.hand import Move

LISTED = 50
# Someone who missed this many hands running is not waited for until they act again.
MISSES_ALLOWED = 2


class Progress(NamedTuple):
    """Of the hand in play, among those who are waited for."""

    finished: int
    players: int

    def __str__(self) -> str:
        return f"{self.finished} of {self.players} finished" if self.players else ""


def load_match(code: str) -> Match:
    for (match,) in statements.select((Match,), "FROM games_match WHERE code = %s", code):
        return cast(Match, match)
    raise Match.DoesNotExist


def entry_of(match: Match, player: Player | None, *, lock: bool = False) -> MatchEntry | None:
    if player is None:
        return None
    locking = statements.for_update(MatchEntry) if lock else ""
    rest = f"FROM games_matchentry WHERE match_id = %s AND player_id = %s {locking}"
    found = statements.select((MatchEntry,), rest, match.pk, player.pk)
    return found[0][0] if found else None


def all_entries(match: Match) -> list[MatchEntry]:
    """In order of arrival, with those who were removed."""
    rest = "FROM games_matchentry WHERE match_id = %s ORDER BY id"
    return [entry for (entry,) in statements.select((MatchEntry,), rest, match.pk)]


def progress_of(match: Match) -> Progress:
    [counts] = statements.execute(
        "SELECT COUNT(CASE WHEN last_finished = %s THEN 1 END), COUNT(*) FROM games_matchentry "
        "WHERE match_id = %s AND NOT is_removed AND last_acted >= %s",
        *(match.number, match.pk, match.number - MISSES_ALLOWED),
    )
    return Progress(*counts)


def first_moves(entries: Iterable[MatchEntry], number: int) -> Counter[Move]:
    """Only of attempts that have their mark."""
    attempts = (entry.attempt(number) for entry in entries)
    return Counter(one.moves[0] for one in attempts if one and one.mark and one.moves)


def price_moves(match: Match) -> None:
    """Before a reveal locks the match: this process may not have seen the moves being made."""
    if match.is_together and match.phase == MatchPhase.PLAY:
        for entry in all_entries(match):
            if attempt := entry.attempt(match.number):
                choices(match.hands[match.number], attempt.moves)


def public_matches() -> list[Match]:
    return list(_counted(Match.objects.filter(is_public=True, deadline__isnull=False))[:LISTED])


def matches_of(player: Player) -> QuerySet[Match]:
    entered = player.match_entries.filter(is_removed=False).values("match")
    return _counted(Match.objects.filter(Q(host=player) | Q(pk__in=entered), day=None))


def races_of(player: Player) -> list[Table]:
    races = Table.objects.filter(members__player=player, game=GameKind.GUESS)
    return list(races.defer("play", "talk", "next_seed").order_by("-id")[:LISTED])


def _counted(matches: QuerySet[Match]) -> QuerySet[Match]:
    players = Count("entries", filter=Q(entries__is_removed=False))
    return matches.annotate(players=players).order_by("-id")
