from itertools import groupby

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from games.common.paging import Page
from games.models import GameKind, GameSession, Part, Player

BLACKJACK = "blackjack"
FILTERS = {
    "": _("All games"),
    BLACKJACK: _("Blackjack"),
    GameKind.CLASSIC.value: _("Classic"),
    GameKind.CASINO.value: _("Casino"),
    GameKind.GUESS.value: _("Guess a number"),
}


def parts_of(player: Player, game: str = "") -> QuerySet[Part]:
    """Newest first. `game` is one of FILTERS."""
    parts = Part.objects.filter(player=player).select_related("round", "session").order_by("-id")
    if game == BLACKJACK:
        return parts.exclude(game=GameKind.GUESS)
    return parts.filter(game=game) if game else parts


def by_session(page: Page[Part]) -> list[tuple[GameSession, list[Part]]]:
    """Someone at two tables has interleaved rounds; each session is still listed once."""
    parts = sorted(page.rows, key=lambda part: (part.session.ended_at, part.session_id, part.pk))
    return [
        (session, list(its)) for session, its in groupby(reversed(parts), lambda part: part.session)
    ]
