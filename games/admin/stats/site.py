"""The whole site's figures: players, loans, matches, lessons, and the tables that are open now."""

from collections import Counter
from datetime import date
from typing import Any, NamedTuple

from django.db.models import Count, F, Q, Sum
from django.utils import timezone

from games.admin.stats.period import Period
from games.course.lessons import LESSONS
from games.models import Match, MatchEntry, Player, Seat
from games.models.totals import ActiveDay, BankDay
from games.models.training import LessonProgress
from games.tables.selectors import open_tables

LOAN_COLUMNS = ("loans", "lent", "repaid", "forgiven")
TABLES_SHOWN = 8


class SiteFigures(NamedTuple):
    """By "new", "active", LOAN_COLUMNS and "outstanding". Only "active" depends on the game."""

    total: Counter[str]
    steps: dict[date, Counter[str]]

    def by_step(self, column: str) -> list[int]:
        return [figures[column] for figures in self.steps.values()]


def site_figures(period: Period) -> SiteFigures:
    total: Counter[str] = Counter()
    steps: dict[date, Counter[str]] = {start: Counter() for start in period.starts()}

    days = BankDay.objects.filter(day__range=period.days)
    for row in days.values("day", *LOAN_COLUMNS, new=F("new_players")):
        amounts = {name: value for name, value in row.items() if isinstance(value, int)}
        total.update(amounts)
        steps[period.step.start_of(row["day"])].update(amounts)

    played = ActiveDay.objects.filter(game=period.game, day__range=period.days)
    new_to_range, new_to_step = Q(previous__lt=period.first), Q(previous__lt=F(period.step.value))
    for start, first_timers, count in played.values_list(period.step.value).annotate(
        in_range=Sum("players", filter=new_to_range, default=0),
        in_step=Sum("players", filter=new_to_range | new_to_step, default=0),
    ):
        total["active"] += first_timers
        steps[start]["active"] = count

    earlier = BankDay.objects.filter(day__lt=period.first)
    owed = earlier.aggregate(owed=Sum(F("lent") - F("repaid") - F("forgiven"), default=0))["owed"]
    for figures in steps.values():
        owed += figures["lent"] - figures["repaid"] - figures["forgiven"]
        figures["outstanding"] = total["outstanding"] = owed
    return SiteFigures(total, steps)


def live_tables(period: Period) -> dict[str, Any]:
    tables = open_tables().filter(game__in=period.games)
    seats = Seat.objects.filter(table__in=tables.values("pk"))
    busiest = tables.select_related("host").order_by(F("seated").desc(), "-active_at")
    seated = seats.values("player").distinct().count()
    return {"open": tables.count(), "seated": seated, "busiest": list(busiest[:TABLES_SHOWN])}


def first_day() -> date:
    """When the site's first player came."""
    joined = Player.objects.order_by("created_at").values_list("created_at", flat=True).first()
    return (joined or timezone.now()).date()


def match_figures(period: Period) -> dict[str, int]:
    """Matches by when they were opened, and the daily hands by their own day."""
    matches = Match.objects.filter(day=None, created_at__range=period.moments)
    if period.game:
        matches = matches.filter(rules__name=period.game)
    played = MatchEntry.objects.filter(match__in=matches, steps__gt=0)
    days = Match.objects.filter(day__range=period.days, rules__name__in=period.games)
    daily = MatchEntry.objects.filter(match__in=days).aggregate(
        daily_players=Count("player", distinct=True),
        daily_finished=Count("pk", filter=Q(streak__gt=0)),
    )
    players = played.values("player").distinct().count()
    return {"matches": matches.count(), "players": players, **daily}


def lesson_figures(period: Period) -> list[tuple[str, int, int]]:
    """Each lesson's title, how many began it in the period, and how many of those finished it."""
    rows = (
        LessonProgress.objects.filter(begun_at__range=period.moments)
        .values_list("lesson")
        .annotate(began=Count("pk"), finished=Count("pk", filter=Q(stars__gt=0)))
    )
    counts = {key: (began, finished) for key, began, finished in rows}
    return [(lesson.title, *counts.get(key, (0, 0))) for key, lesson in LESSONS.items()]
