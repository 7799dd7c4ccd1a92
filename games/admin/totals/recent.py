"""Each player's totals for the range that the stats open with, so that ranking reads an index."""

from collections.abc import Collection
from datetime import date, timedelta

from django.db.models import Min, Q, QuerySet, Sum
from django.utils import timezone

from games.common.upsert import add_to_totals
from games.models import GameKind
from games.models.totals import PlayerDay, RecentTotal, TallyMark

RECENT_DAYS = 30
BATCH = 200


def covers(first: date, last: date) -> bool:
    """Whether the recent totals hold exactly the days from `first` to `last`."""
    return (
        TallyMark.objects.filter(recent_from__lte=first).exists()
        and not RecentTotal.objects.filter(oldest__lt=first).exists()
        and not PlayerDay.objects.filter(day__gt=last).exists()
    )


def outdated() -> QuerySet[RecentTotal]:
    return RecentTotal.objects.filter(oldest__lt=_first_day())


def renew_batch(mark: TallyMark) -> bool:
    """True if more may be outdated."""
    player_ids = list(outdated().values_list("player", flat=True)[:BATCH])
    renew(player_ids, mark)
    return len(player_ids) == BATCH


def renew(player_ids: Collection[int], mark: TallyMark) -> None:
    if player_ids:
        mark.recent_from = max(mark.recent_from, _first_day())
        add_to_totals(added_up(player_ids, mark.recent_from))


def added_up(player_ids: Collection[int], first: date) -> list[RecentTotal]:
    days = PlayerDay.objects.filter(player__in=player_ids, day__gte=first)
    sums = days.values("player_id").annotate(
        rounds=Sum("rounds"),
        staked=Sum("staked"),
        classic_net=Sum("net", filter=Q(game=GameKind.CLASSIC), default=0),
        casino_net=Sum("net", filter=Q(game=GameKind.CASINO), default=0),
        oldest=Min("day"),
    )
    found = {row["player_id"]: row for row in sums}
    return [RecentTotal(**found.get(pk, {"player_id": pk})) for pk in player_ids]


def _first_day() -> date:
    return timezone.now().date() - timedelta(RECENT_DAYS - 1)
