from django.db.models import Count, Q

from games.admin.stats.period import Period
from games.models import Match, MatchEntry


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
