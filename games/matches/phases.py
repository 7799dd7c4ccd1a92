"""Takes a locked match from one phase to the next."""

from datetime import datetime, timedelta

from django.db.models import F
from django.utils import timezone

from games.common.upsert import add_to_totals
from games.matches.scoring import score_hand
from games.models import Match, MatchEntry
from games.models.matches import MatchPhase
from games.models.rooms import HOST_AWAY_AFTER, ClosedBy
from games.rules.errors import Refusal

# The pause after a hand, once the host is away and the match goes on by itself.
BETWEEN_HANDS = timedelta(seconds=15)
# A hand that an outage broke into gets its clock again, up to this.
MOST_GIVEN_BACK = timedelta(seconds=30)


def deal_next(match: Match) -> None:
    if match.number == match.hand_count:
        return end(match)
    match.phase, match.number = MatchPhase.PLAY, match.number + 1
    match.deadline = timezone.now() + timedelta(seconds=match.clock_seconds)


def reveal(match: Match) -> None:
    entries = _locked_entries(match, first_hand__lte=match.number)
    add_to_totals([row for entry in entries for row in score_hand(match, entry, match.number)])
    match.phase = MatchPhase.REVEAL
    _wait_for_host(match, at_least=BETWEEN_HANDS)


def end(match: Match, by: str = "") -> None:
    """A hand that is still open has run out of time."""
    if not match.is_together:
        # All are locked first, so that nobody is dealt a hand in between.
        _locked_entries(match, last_finished__lt=match.hand_count)
        unfinished = _locked_entries(match, last_finished__lt=F("last_acted"))
        add_to_totals(
            [row for entry in unfinished for row in score_hand(match, entry, entry.last_acted)]
        )
    elif match.phase == MatchPhase.PLAY:
        reveal(match)
    match.phase, match.deadline = MatchPhase.ENDED, None
    match.closed_at, match.closed_by = timezone.now(), by


def move_closing_time(match: Match, closes_at: datetime) -> None:
    """A match that has closed opens again."""
    if match.is_together:
        raise Refusal("Only a match at one's own pace has a closing time.")
    if match.closed_by == ClosedBy.STAFF:
        raise Refusal("The site's staff ended this match, so it cannot be opened again.")
    if match.closed_at:
        reopen(match)
    match.deadline = closes_at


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
        _wait_for_host(match)


def meet_deadline(match: Match) -> None:
    if not match.is_overdue:
        return
    if not match.is_together or match.phase == MatchPhase.LOBBY:
        end(match)
    elif match.phase == MatchPhase.PLAY:
        reveal(match)
    elif match.host_is_away:
        deal_next(match)
    else:
        _wait_for_host(match)


def _wait_for_host(match: Match, at_least: timedelta = timedelta()) -> None:
    assert match.host_seen_at
    match.deadline = max(timezone.now() + at_least, match.host_seen_at + HOST_AWAY_AFTER)


def _locked_entries(match: Match, **conditions: object) -> list[MatchEntry]:
    entries = match.entries.filter(is_removed=False, **conditions)
    return list(entries.select_for_update(no_key=True).order_by("pk"))
