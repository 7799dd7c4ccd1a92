"""Takes a locked match from one phase to the next."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from games.common.upsert import add_to_totals
from games.matches.lock import locked_entries
from games.matches.scoring import score_hand
from games.models import Match
from games.models.matches import MatchPhase

# With no page of the host's open for this long, the match goes on by itself.
HOST_AWAY = timedelta(minutes=2)
BETWEEN_HANDS = timedelta(seconds=15)
# A hand that an outage broke into gets its clock again, up to this.
MOST_GIVEN_BACK = timedelta(seconds=30)


def deal_next(match: Match) -> None:
    if match.number == match.hand_count:
        return end(match)
    match.phase, match.number = MatchPhase.PLAY, match.number + 1
    match.deadline = timezone.now() + timedelta(seconds=match.clock_seconds)


def reveal(match: Match) -> None:
    entries = locked_entries(match, first_hand__lte=match.number)
    add_to_totals([row for entry in entries for row in score_hand(match, entry, match.number)])
    match.phase = MatchPhase.REVEAL
    match.deadline = max(timezone.now() + BETWEEN_HANDS, match.host_seen_at + HOST_AWAY)


def end(match: Match, by: str = "") -> None:
    """A hand that is still open has run out of time."""
    if not match.is_together:
        # All are locked first, so that nobody is dealt a hand in between.
        locked_entries(match, last_finished__lt=match.hand_count)
        unfinished = locked_entries(match, last_finished__lt=F("last_acted"))
        add_to_totals([row for one in unfinished for row in score_hand(match, one, one.last_acted)])
    elif match.phase == MatchPhase.PLAY:
        reveal(match)
    match.phase, match.deadline, match.closed_at = MatchPhase.ENDED, None, timezone.now()
    match.closed_by = by


def reopen(match: Match) -> None:
    """At one's own pace. A hand that the closing cut short keeps its mark, which has been shown."""
    for entry in match.entries.filter(last_finished__lt=F("last_acted")):
        if (attempt := entry.attempt(entry.last_acted)) and attempt.mark:
            entry.last_finished = entry.last_acted
            entry.save(update_fields=["last_finished"])
    match.phase, match.closed_at, match.closed_by = MatchPhase.PLAY, None, ""


def give_back_time(match: Match) -> None:
    """After an outage, in which nobody could play and the host could not be seen."""
    now = match.host_seen_at = timezone.now()
    if match.phase == MatchPhase.PLAY and match.deadline:
        again = min(timedelta(seconds=match.clock_seconds), MOST_GIVEN_BACK)
        match.deadline = max(match.deadline, now + again)
    elif match.phase == MatchPhase.REVEAL:
        match.deadline = now + HOST_AWAY


def is_overdue(match: Match) -> bool:
    return match.deadline is not None and match.deadline <= timezone.now()


def meet_deadline(match: Match) -> None:
    if not is_overdue(match):
        return
    if not match.is_together or match.phase == MatchPhase.LOBBY:
        end(match)
    elif match.phase == MatchPhase.PLAY:
        reveal(match)
    elif match.host_seen_at + HOST_AWAY > timezone.now():
        match.deadline = match.host_seen_at + HOST_AWAY
    else:
        deal_next(match)
