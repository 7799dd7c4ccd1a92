from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet
from django.utils.translation import ngettext

from games.accounts.class_access import teachers
from games.coach.set_hands import choices
from games.models import GameKind, Match, MatchEntry, Player, Table
from games.rooms.selectors import NewestRooms
from games.rules.hand import Move

# Someone who missed this many hands running is not waited for until they are back.
MISSES_ALLOWED = 2
EARLIER_SHOWN = 100


class Progress(NamedTuple):
    """Of the hand in play, among those who are waited for."""

    finished: int
    players: int

    def __str__(self) -> str:
        sentence = ngettext(
            # Translators: how many of the players have finished this hand.
            "%(finished)s of %(players)s finished",
            "%(finished)s of %(players)s finished",
            self.finished,
        )
        return sentence % self._asdict() if self.players else ""


def entry_of(match: Match, player: Player | None) -> MatchEntry | None:
    return match.entries.filter(player=player).first() if player else None


def progress_of(match: Match) -> Progress:
    if not match.has_shared_hand:
        return Progress(0, 0)
    awaited = match.entries.filter(is_removed=False, last_acted__gte=match.number - MISSES_ALLOWED)
    last_finished = list(awaited.values_list("last_finished", flat=True))
    return Progress(last_finished.count(match.number), len(last_finished))


def have_all_finished(match: Match) -> bool:
    finished, players = progress_of(match)
    return 0 < finished == players


def first_moves(entries: Iterable[MatchEntry], number: int) -> Counter[Move]:
    """Only of attempts that have their mark."""
    attempts = filter(None, (entry.attempt(number) for entry in entries))
    return Counter(attempt.moves[0] for attempt in attempts if attempt.mark and attempt.moves)


def price_moves(match: Match) -> None:
    """Before a reveal locks the match, as this process may not have seen the moves being made."""
    if match.has_shared_hand:
        for entry in match.entries.all():
            if attempt := entry.attempt(match.number):
                choices(match.hands[match.number], attempt.moves)


def public_matches() -> NewestRooms[Match]:
    return NewestRooms(_counted(Match.objects.filter(is_public=True, deadline__isnull=False)))


def matches_of(player: Player) -> QuerySet[Match]:
    entered = player.match_entries.filter(is_removed=False).values("match")
    theirs = Match.objects.filter(Q(host=player) | Q(pk__in=entered), day=None, classroom=None)
    return _counted(theirs)


def earlier_matches(host: Player) -> QuerySet[Match]:
    """Those whose hands they may set again."""
    classes = teachers().filter(player=host).values("classroom")
    theirs = Match.objects.filter(Q(host=host) | Q(classroom__in=classes), extension=None)
    return Match.objects.filter(pk__in=theirs.order_by("-id")[:EARLIER_SHOWN]).order_by("-id")


def own_match_instead(match: Match, player: Player | None) -> Match | None:
    """A pupil who has been given a copy of some homework must not see its answers here first."""
    if not player or not match.classroom_id or match.closed_at:
        return None
    copies = Match.objects.filter(extension__match=match, extension__pupil__player=player)
    return copies.order_by("-id").first()


def races_of(player: Player) -> NewestRooms[Table]:
    races = Table.objects.filter(members__player=player, game=GameKind.GUESS, classroom=None)
    return NewestRooms(races.defer("play", "talk", "next_seed"))


def _counted(matches: QuerySet[Match]) -> QuerySet[Match]:
    players = Count("entries", filter=Q(entries__is_removed=False))
    return matches.annotate(players=players).order_by("-id")
