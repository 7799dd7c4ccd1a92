"""The daily hands: one match a day for the whole site, with no host and no names."""

import secrets
from collections import Counter
from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.coach.picking import pick_hands
from games.coach.set_hands import Moves
from games.common.transactions import writing
from games.matches.attempts import keep_earlier
from games.models import Match, MatchEntry, Player
from games.models.matches import Attempt, DailyFirstMove, DailyScore, MatchPhase, Pace
from games.models.reviews import Total
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.rules.ruleset import CASINO

HANDS = 10
# For someone who is in the middle of it at midnight.
GRACE = timedelta(hours=1)
DAY = timedelta(days=1)
NEW_DAY = gettext_lazy("Those hands are over. Today's are waiting.")


class DailyStatus(NamedTuple):
    """For the home page."""

    finished: int = 0
    right: int = 0
    # Yesterday's still stands until today is over.
    streak: int = 0

    @property
    def is_done(self) -> bool:
        return self.finished == HANDS


def today() -> date:
    return timezone.localdate(timezone=timezone.get_default_timezone())


def daily_for(player: Player | None) -> Match:
    """Today's, or yesterday's for someone who may still finish it."""
    recent = {match.day: match for match in Match.objects.filter(day__in=[today() - DAY, today()])}
    last = recent.get(today() - DAY)
    is_open = last and last.deadline and last.deadline > timezone.now()
    if last and is_open and last.entries.filter(player=player, last_finished__lt=HANDS).exists():
        return last
    return recent.get(today()) or _make(today())


def _make(day: date) -> Match:
    """The day is unique, so of all who make it at once, one is kept."""
    midnight = datetime.combine(day + DAY, time(), timezone.get_default_timezone())
    match = Match(
        day=day,
        rules=CASINO.to_json(),
        pace=Pace.OWN,
        phase=MatchPhase.PLAY,
        cards=[hand.to_text() for hand in pick_hands(CASINO, HANDS, secrets.randbelow)],
        deadline=midnight + GRACE,
    )
    with writing():
        Match.objects.bulk_create([match], ignore_conflicts=True)
    return Match.objects.get(day=day)


def enter(match: Match, player: Player) -> None:
    """Deals the first hand. It leaves the match unlocked, as any number may come at once."""
    if match.day != today():
        raise Refusal(str(NEW_DAY))
    entry = MatchEntry(match=match, player=player, last_acted=1, steps=1, started_at=timezone.now())
    entry.store(1, Attempt())
    with writing():
        MatchEntry.objects.bulk_create([entry], ignore_conflicts=True)


def count_hand(match: Match, entry: MatchEntry, moves: Moves) -> list[Total]:
    """The day's totals for a hand just scored. The last one also sets the entry's streak."""
    assert match.day
    rows: list[Total] = [DailyFirstMove(match=match, number=entry.last_finished, move=moves[0])]
    if entry.last_finished == HANDS:
        before = MatchEntry.objects.filter(player=entry.player_id, match__day=match.day - DAY)
        entry.streak = 1 + (before.values_list("streak", flat=True).first() or 0)
        rows.append(DailyScore(match=match, right=entry.right))
    return rows


def bring_along(guest: Player, account: Player, **signal: Any) -> None:
    """The account gains the guest's days, which may join up with its own streak."""
    entries = account.match_entries.filter(match__day__isnull=False).select_related("match")
    streaks: Counter[date] = Counter()
    with writing():
        for match in Match.objects.filter(entries__player=guest).exclude(day=None):
            keep_earlier(match, guest, account)
        for entry in entries.filter(last_finished=HANDS).order_by("match__day"):
            assert entry.match.day
            entry.streak = streaks[entry.match.day] = 1 + streaks[entry.match.day - DAY]
            entry.save(update_fields=["streak"])


def status_of(player: Player) -> DailyStatus:
    recent = player.match_entries.filter(match__day__in=[today() - DAY, today()])
    rows = recent.values_list("match__day", "last_finished", "right", "streak")
    days = {day: DailyStatus(*figures) for day, *figures in rows}
    status = days.get(today(), DailyStatus())
    return status._replace(streak=status.streak or days.get(today() - DAY, DailyStatus()).streak)


def scores_of(match: Match) -> Counter[int]:
    """How many have finished with each score."""
    return Counter(dict(DailyScore.objects.filter(match=match).values_list("right", "players")))


def first_moves_of(match: Match, number: int) -> Counter[Move]:
    rows = DailyFirstMove.objects.filter(match=match, number=number)
    return Counter({Move(move): players for move, players in rows.values_list("move", "players")})
