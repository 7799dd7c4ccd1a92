"""Opening a match, joining it and playing in it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.db.models import F
from django.utils import timezone

from games.coach.set_hands import SetHand, choices, game_after
from games.common.errors import Stale
from games.common.transactions import writing
from games.common.upsert import add_to_totals
from games.matches import daily
from games.matches.flow import changing, refresh
from games.matches.scoring import score_hand
from games.matches.selectors import entry_of, have_all_finished
from games.models import Match, MatchEntry, Player
from games.models.classes import Classroom
from games.models.matches import Attempt, MatchPhase, Pace
from games.rooms.names import free_name, name_newcomer
from games.rooms.services import open_room
from games.rules.errors import Refusal
from games.rules.hand import Move

# A match that is never started ends after this long.
LOBBY_LIFE = timedelta(hours=24)
USUAL_HOMEWORK = timedelta(days=7)
# Up to this many, each arrival is sent at once. After that they come a second's worth at a time.
SMALL_ROOM = 12


def open_match(host: Player, key: str, **terms: Any) -> Match:
    return open_room(new_match(host, **terms), host, key)


def new_match(
    host: Player | None,
    *,
    hands: Sequence[SetHand],
    pace: str = Pace.TOGETHER,
    clock_seconds: int = 30,
    closes_at: datetime | None = None,
    name: str = "",
    is_public: bool = False,
    classroom: Classroom | None = None,
) -> Match:
    """It is not yet saved."""
    now, is_together = timezone.now(), pace == Pace.TOGETHER
    return Match(
        host=host,
        name=name,
        classroom=classroom,
        rules=hands[0].rules.to_json(),
        pace=pace,
        clock_seconds=clock_seconds if is_together else 0,
        is_public=is_public,
        cards=[hand.to_text() for hand in hands],
        phase=MatchPhase.LOBBY if is_together else MatchPhase.PLAY,
        deadline=now + LOBBY_LIFE if is_together else closes_at or now + USUAL_HOMEWORK,
    )


def join(match: Match, player: Player) -> None:
    if match.day:
        return daily.enter(match, player)
    with changing(match.code, wake_streams=match.entries.count() < SMALL_ROOM) as state:
        match, entries, entry = state.match, state.members.values(), state.member_of(player)
        if entry and not entry.is_removed:
            raise Stale("You are already in.")
        before = MatchEntry.objects.filter(match=match.rematch_of_id or 0, player=player).first()
        removed = before if before and before.is_removed else entry
        if why := state.why_cannot_join(player, removed):
            raise Refusal(why)
        first_hand = match.number if match.has_shared_hand else match.number + 1
        entry = MatchEntry(
            match=match, player=player, first_hand=first_hand, last_acted=first_hand - 1
        )
        if before:
            # What the host did about a name holds for the rematch.
            entry.name = free_name(before.name, (other.name for other in entries))
            entry.is_named_by_host = before.is_named_by_host
            entry.is_name_hidden = before.is_name_hidden
        name_newcomer(entry, match, player, entries)
        entry.save()


def note_return(match: Match, player: Player | None) -> None:
    """Someone who missed hands and has come back is waited for again."""
    if player and match.is_together and match.phase in (MatchPhase.PLAY, MatchPhase.REVEAL):
        due = match.number - (match.phase == MatchPhase.PLAY)
        behind = match.entries.filter(player=player, last_acted__lt=due)
        if behind.exists():
            with writing():
                behind.update(last_acted=due)


def deal(match: Match, player: Player, step: str) -> None:
    """At one's own pace: the next hand."""
    with _acting(match, player, step) as entry:
        if match.is_together or entry.last_acted in (entry.last_finished + 1, match.hand_count):
            raise Stale
        entry.last_acted += 1
        entry.store(entry.last_acted, Attempt())


def make_move(match: Match, player: Player, step: str, move: Move) -> None:
    entry = _entry_at(match, entry_of(match, player), step)
    number = match.hand_number(entry)
    if match.phase != MatchPhase.PLAY or number < entry.first_hand or number == entry.last_finished:
        raise Stale
    hand, moves = match.hands[number], (*(entry.attempt(number) or Attempt()).moves, move)
    # Refuses a move that is not allowed, and prices the rest before anything is locked.
    choices(hand, moves)
    is_finished = game_after(hand, moves).turn is None
    with _acting(match, player, step) as entry:
        entry.store(number, Attempt(moves))
        entry.last_acted = number
        if is_finished:
            entry.last_finished = number
        if is_finished and not match.is_together:
            rows = score_hand(match, entry, number)
            add_to_totals([*rows, *(daily.count_hand(match, entry, moves) if match.day else ())])
    # This is asked after the move is committed, so of two who finish last, one sees both.
    if is_finished and have_all_finished(match):
        refresh(match.code)
    elif is_finished and not match.is_together and not match.day:
        with writing():
            Match.objects.filter(pk=match.pk).update(version=F("version") + 1)


@contextmanager
def _acting(match: Match, player: Player, step: str) -> Iterator[MatchEntry]:
    with writing():
        locked = match.entries.select_for_update(no_key=True).filter(player=player).first()
        entry = _entry_at(match, locked, step)
        # Read after the lock: a change of phase locks the entries, so none can now slip past.
        if match.phase != MatchPhase.PLAY or Match.objects.get(pk=match.pk).step != match.step:
            raise Stale("Time ran out before that arrived.")
        yield entry
        entry.steps += 1
        entry.started_at = entry.started_at or timezone.now()
        entry.save()


def _entry_at(match: Match, entry: MatchEntry | None, step: str) -> MatchEntry:
    if entry is None or entry.is_removed:
        raise Refusal("You are not playing in this match.")
    if step != match.step_of(entry):
        raise Stale
    return entry
