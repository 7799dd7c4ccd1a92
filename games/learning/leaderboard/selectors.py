"""The rankings. Classic and Casino are ranked apart."""

from datetime import date
from typing import NamedTuple, TypeVar

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from games.bank.selectors import fresh_starts_this_week, has_started_afresh
from games.learning.totals import Accuracy
from games.models import GameKind, Part, Player
from games.models.kinds import BLACKJACK_GAMES
from games.models.reviews import LEAST_DECISIONS, Standing
from games.rooms.places import places_by
from games.wording.numbers import dollars, number, signed_dollars

PLACES = 10
# Ties grow with the site, so counting them stops here.
MOST_TIED = 200

# By each board's id on the page.
_TITLES = {
    "net-worth-now": gettext_lazy("Net worth now"),
    "classic-accuracy": gettext_lazy("Classic accuracy"),
    "casino-accuracy": gettext_lazy("Casino accuracy"),
    "classic-winnings": gettext_lazy("Classic winnings"),
    "casino-winnings": gettext_lazy("Casino winnings"),
}

Ranked = TypeVar("Ranked", Player, Standing)


class BoardRow(NamedTuple):
    player: Player
    # Equal scores share a place.
    score: float
    figure: str
    detail: str = ""


class Board(NamedTuple):
    key: str
    title: str
    # Where to play for a place on it.
    game: str
    places: list[tuple[int, BoardRow]]
    # How many more share the last place, for whom there is no row.
    tied: int
    if_empty: str
    # The viewer's own figure, when they are not among the places.
    own: str

    @property
    def may_have_more_tied(self) -> bool:
        return self.tied == MOST_TIED


def richest(viewer: Player | None) -> Board:
    has_played = Exists(Part.objects.filter(player=OuterRef("pk")))
    started_afresh = Exists(fresh_starts_this_week().filter(player=OuterRef("pk")))
    listed = Player.objects.filter(_listed(), has_played, ~started_afresh)
    players, tied = _top(listed.annotate(worth=F("balance") - F("debt")), "worth")
    entries = [BoardRow(one, one.net_worth, dollars(one.net_worth)) for one in players]
    own = ""
    if viewer:
        own = pgettext("net worth", "Yours is %(amount)s.") % {"amount": dollars(viewer.net_worth)}
        if has_started_afresh(viewer):
            own += " " + _("You started afresh, so you are off this board until Monday.")
    empty = _("Nobody is ranked yet. One hand is enough.")
    return _board("net-worth-now", GameKind.CLASSIC, entries, tied, empty, viewer, own)


def standings(week: date, viewer: Player | None) -> list[Board]:
    """`week` is a Monday, or ALL_TIME."""
    mine = Standing.objects.filter(player=viewer, week=week) if viewer else ()
    by_game = {one.game: one for one in mine}
    return [
        board(week, game, viewer, by_game.get(game))
        for board in (_most_accurate, _biggest_winners)
        for game in BLACKJACK_GAMES
    ]


def _most_accurate(week: date, game: str, viewer: Player | None, mine: Standing | None) -> Board:
    ranked = _standings(week, game).filter(decisions__gte=LEAST_DECISIONS)
    rows, tied = _top(ranked, "accuracy", "-decisions")
    entries = [
        BoardRow(one.player, one.accuracy, _accuracy(one), _decisions(one.decisions))
        for one in rows
    ]
    own = ""
    if mine and mine.decisions:
        short = LEAST_DECISIONS - mine.decisions
        if short > 0:
            own = ngettext(
                "Yours is %(share)s; %(count)s more to be ranked.",
                "Yours is %(share)s; %(count)s more to be ranked.",
                short,
            )
        else:
            own = pgettext("accuracy", "Yours is %(share)s.")
        own %= {"share": _accuracy(mine), "count": short}
    empty = _("Nobody has made %(count)s decisions yet.") % {"count": LEAST_DECISIONS}
    return _board(f"{game}-accuracy", game, entries, tied, empty, viewer, own)


def _biggest_winners(week: date, game: str, viewer: Player | None, mine: Standing | None) -> Board:
    rows, tied = _top(_standings(week, game).filter(net__gt=0), "net")
    entries = [BoardRow(one.player, one.net, signed_dollars(one.net)) for one in rows]
    own = _("You stand at %(amount)s.") % {"amount": signed_dollars(mine.net)} if mine else ""
    empty = _("Nobody is ahead yet.")
    return _board(f"{game}-winnings", game, entries, tied, empty, viewer, own)


def _decisions(count: int) -> str:
    return ngettext("%(count)s decision", "%(count)s decisions", count) % {"count": number(count)}


def _accuracy(standing: Standing) -> str:
    return str(Accuracy(standing.decisions, standing.best))


def _listed(prefix: str = "") -> Q:
    """A deleted account has no user, and a suspended one has an inactive user."""
    wanted = {"is_listed": True, "is_guest": False, "is_pupil": False, "user__is_active": True}
    return Q(**{prefix + name: value for name, value in wanted.items()})


def _standings(week: date, game: str) -> QuerySet[Standing]:
    rows = Standing.objects.filter(_listed("player__"), week=week, game=game)
    return rows.select_related("player")


def _top(rows: QuerySet[Ranked], score: str, *then_by: str) -> tuple[list[Ranked], int]:
    """The rows to show, and how many others have the score of the last."""
    found = list(rows.order_by(f"-{score}", *then_by, "id")[: PLACES + 1])
    scores = [getattr(row, score) for row in found]
    if len(found) <= PLACES or scores[-1] != scores[-2]:
        return found[:PLACES], 0
    shown = scores[:PLACES].count(scores[-1])
    return found[:PLACES], rows.filter(**{score: scores[-1]})[: shown + MOST_TIED].count() - shown


def _board(
    key: str,
    game: str,
    entries: list[BoardRow],
    tied: int,
    if_empty: str,
    viewer: Player | None,
    own: str,
) -> Board:
    ranked = places_by({entry: -entry.score for entry in entries})
    places = [(place, entry) for entry, place in ranked.items()]
    is_placed = any(entry.player == viewer for entry in entries)
    return Board(key, str(_TITLES[key]), game, places, tied, if_empty, "" if is_placed else own)
