"""Each player's figures for a period."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from django.db.models import Exists, F, FilteredRelation, Max, OuterRef, Q, QuerySet, Sum

from games.admin.stats.period import Period
from games.admin.totals import recent
from games.common.paging import Page, page_of
from games.learning.totals import Accuracy, accuracy_of
from games.models import GameKind, Player
from games.models.totals import PlayerDay, RecentTotal

TOP = 5
BATCH = 500
ORDERS = {
    "rounds": "-rounds",
    "name": "name",
    "staked": "-staked",
    "classic": "-classic_net",
    "casino": "-casino_net",
    "balance": "-balance",
    "debt": "-debt",
}
# For the orders that depend on the period: over a player's days.
_SCORES = {
    "rounds": Sum("rounds"),
    "staked": Sum("staked"),
    "classic": Sum("net", filter=Q(game=GameKind.CLASSIC)),
    "casino": Sum("net", filter=Q(game=GameKind.CASINO)),
}


# A player with the annotations of `_players`, and their accuracy by game, for all time.
PlayerRow = tuple[Any, dict[str, Accuracy]]


def player_page(period: Period, order: str, number: int) -> Page[PlayerRow]:
    page = _page_of_ids(period, order, number)
    rows = list(_players(period, order).filter(pk__in=page.rows))
    return Page(_with_accuracy(rows), page.number, page.has_older)


def all_players(period: Period, order: str) -> Iterator[PlayerRow]:
    players = _players(period, order).iterator(BATCH)
    while batch := list(islice(players, BATCH)):
        yield from _with_accuracy(batch)


def top_winners(period: Period, game: GameKind) -> list[tuple[Player, int]]:
    best = dict(_leaders(period._replace(game=""), game).values_list("player_id", "score")[:TOP])
    players = Player.objects.in_bulk(best)
    return [(players[pk], won) for pk, won in best.items()]


def top_debtors() -> list[tuple[Player, int]]:
    debtors = Player.objects.filter(debt__gt=0).order_by("-debt", "id")[:TOP]
    return [(player, player.debt) for player in debtors]


def _page_of_ids(period: Period, order: str, number: int) -> Page[Any]:
    """As of `_players`, which adds up everyone's days and so comes last."""
    ids: QuerySet[Any]
    if order not in _SCORES:
        shown = Q(user__isnull=False) | Exists(_days(period).filter(player=OuterRef("pk")))
        ids = (
            Player.objects.filter(shown).order_by(ORDERS[order], "id").values_list("id", flat=True)
        )
    elif _has_recent_totals(period):
        totals = RecentTotal.objects.filter(Q(player__user__isnull=False) | Q(rounds__gt=0))
        ids = totals.order_by(ORDERS[order], "player_id").values_list("player_id", flat=True)
    else:
        ids = _leaders(period, order).values_list("player_id", flat=True)
        if (page := page_of(ids, number)).has_older:
            return page
        ids = _players(period, order).values_list("id", flat=True)
    return page_of(ids, number)


def _leaders(period: Period, order: str) -> QuerySet[Any]:
    """Those with a `score` above nothing, highest first."""
    scores: QuerySet[Any]
    if _has_recent_totals(period):
        scores = RecentTotal.objects.annotate(score=F(ORDERS[order].removeprefix("-")))
    else:
        scores = _days(period).values("player_id").annotate(score=_SCORES[order])
    return scores.filter(score__gt=0).order_by("-score", "player_id")


def _has_recent_totals(period: Period) -> bool:
    return not period.game and recent.covers(*period.days)


def _days(period: Period) -> QuerySet[PlayerDay]:
    return PlayerDay.objects.filter(day__range=period.days, game__in=period.games)


def _players(period: Period, order: str) -> QuerySet[Player]:
    """Everyone, so that a teacher sees who has not played; a deleted account only if it did."""
    in_period = Q(days__day__range=period.days, days__game__in=period.games)

    def total(column: str, game: str = "") -> Sum:
        return Sum(f"played__{column}", filter=Q(played__game=game) if game else None, default=0)

    players = Player.objects.annotate(played=FilteredRelation("days", condition=in_period))
    return (
        players.annotate(
            rounds=total("rounds"),
            classic_rounds=total("rounds", GameKind.CLASSIC),
            casino_rounds=total("rounds", GameKind.CASINO),
            guess_rounds=total("rounds", GameKind.GUESS),
            staked=total("staked"),
            classic_net=total("net", GameKind.CLASSIC),
            casino_net=total("net", GameKind.CASINO),
            last_played=Max(F("played__day")),
        )
        .filter(Q(user__isnull=False) | Q(rounds__gt=0))
        .order_by(ORDERS[order], "id")
    )


def _with_accuracy(players: Sequence[Player]) -> list[PlayerRow]:
    accuracy = accuracy_of(player.pk for player in players)
    return [(player, accuracy[player.pk]) for player in players]
