"""Counts new and active players, so that the stats need not read every player's rows."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import date

from games.admin.totals import recent
from games.common.upsert import Sums
from games.models import Player
from games.models.reviews import week_of
from games.models.totals import ActiveDay, BankDay, PlayerDay, RecentTotal, TallyMark

BATCH = 200

# Players by ActiveDay's game, day and previous day.
Activity = Counter[tuple[str, date, date]]


def tally_batch(mark: TallyMark) -> bool:
    """Adds new players, with whatever days they have already. True if more may be waiting."""
    waiting = Player.objects.filter(is_tallied=False).order_by("id")
    # One who is in the middle of a move can wait for the next batch.
    free = waiting.select_for_update(skip_locked=True, no_key=True)
    batch = dict(free.values_list("id", "created_at")[:BATCH])
    if not batch:
        return False
    new = batch.keys() - _counted(batch)
    days = Sums(BankDay, "day")
    for pk in new:
        days[batch[pk].date(),]["new_players"] += 1
    days.save()
    _add(activity_of(new))
    recent.renew(new, mark)
    Player.objects.filter(pk__in=batch).update(is_tallied=True)
    return len(batch) == BATCH


@contextmanager
def recounting(days: set[tuple[int, date, str]], mark: TallyMark) -> Iterator[None]:
    """Goes around adding to the PlayerDay rows with these players, days and games."""
    counted = _counted({player for player, _, _ in days})
    stored = PlayerDay.objects.filter(player__in=counted, day__in={day for _, day, _ in days})
    new_days = days - set(stored.values_list("player", "day", "game"))
    returning = counted & {player for player, _, _ in new_days}
    # All their days, since a round that is tallied late can fall between two of them.
    before = activity_of(returning)
    yield
    change = activity_of(returning)
    change.subtract(before)
    _add(change)
    recent.renew(counted, mark)


def activity_of(player_ids: Collection[int]) -> Activity:
    activity: Activity = Counter()
    latest: dict[tuple[int, str], date] = {}
    days = PlayerDay.objects.filter(player__in=player_ids).order_by("player_id", "day")
    for player, day, own_game in days.values_list("player", "day", "game") if player_ids else ():
        for game in (own_game, ""):
            if (previous := latest.get((player, game), date.min)) != day:
                activity[game, day, previous] += 1
                latest[player, game] = day
    return activity


def _counted(player_ids: Collection[int]) -> set[int]:
    return set(RecentTotal.objects.filter(player__in=player_ids).values_list("player", flat=True))


def _add(activity: Activity) -> None:
    days = Sums(ActiveDay, "game", "day", "previous", "week", "month")
    for (game, day, previous), count in activity.items():
        if count:
            steps = week_of(day), day.replace(day=1)
            days[game, day, previous, *steps]["players"] = count
    days.save()
