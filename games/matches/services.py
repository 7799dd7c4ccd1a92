"""Opening a match, joining it and playing in it."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.coach.picking import pick_hands
from games.coach.set_hands import choices, game_after
from games.common.errors import Stale
from games.common.transactions import one_time_key, writing
from games.common.upsert import add_to_totals
from games.matches import daily, phases
from games.matches.admission import why_cannot_join
from games.matches.lock import changing
from games.matches.scoring import score_hand
from games.matches.selectors import all_entries, entry_of, load_match, price_moves, progress_of
from games.models import Match, MatchEntry, Player, statements, tokens
from games.models.matches import Attempt, MatchPhase, Pace
from games.rooms.names import follow_name, free_name
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.rules.ruleset import Rules

# A match that is never started ends after this long.
LOBBY_LIFE = timedelta(hours=24)
USUAL_HOMEWORK = timedelta(days=7)
# Up to this many, each arrival is sent at once. After that they come a second's worth at a time.
SMALL_ROOM = 12


def open_match(host: Player, key: str, **terms: Any) -> Match:
    """The code follows from the form's key, so a repeat finds the match that it opened."""
    digest = salted_hmac("match code", one_time_key("match", host, key), algorithm="sha256")
    match = new_match(host, **terms)
    match.code = tokens.code_from(digest.digest())
    with writing():
        Match.objects.bulk_create([match], ignore_conflicts=True)
    return Match.objects.get(code=match.code)


def new_match(
    host: Player,
    *,
    rules: Rules,
    hands: int = 10,
    pace: str = Pace.TOGETHER,
    clock_seconds: int = 30,
    closes_at: datetime | None = None,
    name: str = "",
    is_public: bool = False,
) -> Match:
    """With its hands picked, and not yet saved."""
    now, is_together = timezone.now(), pace == Pace.TOGETHER
    return Match(
        host=host,
        name=name,
        rules=rules.to_json(),
        pace=pace,
        clock_seconds=clock_seconds if is_together else 0,
        is_public=is_public,
        cards=[hand.to_text() for hand in pick_hands(rules, hands, secrets.randbelow)],
        phase=MatchPhase.LOBBY if is_together else MatchPhase.PLAY,
        deadline=now + LOBBY_LIFE if is_together else closes_at or now + USUAL_HOMEWORK,
    )


def join(match: Match, player: Player) -> None:
    if match.day:
        return daily.enter(match, player)
    with changing(match.code, at_once=match.entries.count() < SMALL_ROOM) as match:
        entries, entry = all_entries(match), entry_of(match, player)
        if entry and not entry.is_removed:
            raise Stale("You are already in.")
        before = MatchEntry.objects.filter(match=match.rematch_of_id or 0, player=player).first()
        players = sum(not other.is_removed for other in entries)
        was_removed = bool(entry or (before and before.is_removed))
        is_host = player.pk == match.host_id
        if why := why_cannot_join(match, players, is_host=is_host, was_removed=was_removed):
            raise Refusal(why)
        is_in_play = match.is_together and match.phase == MatchPhase.PLAY
        first_hand = match.number if is_in_play else match.number + 1
        entry = MatchEntry(
            match=match, player=player, first_hand=first_hand, last_acted=first_hand - 1
        )
        if before:
            # What the host did about a name holds for the rematch.
            entry.name = free_name(before.name, (other.name for other in entries))
            entry.is_named_by_host = before.is_named_by_host
            entry.is_name_hidden = before.is_name_hidden
        follow_name(entry, player, entries)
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
    number = hand_number(match, entry)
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
    if is_finished and match.is_together:
        reveal_if_all_finished(match)
    elif is_finished and not match.day:
        with writing():
            Match.objects.filter(pk=match.pk).update(version=F("version") + 1)


def reveal_if_all_finished(match: Match) -> None:
    """Asked after the move is committed, so of two who finish last, one sees both."""
    finished, players = progress_of(match)
    if match.phase == MatchPhase.PLAY and 0 < finished == players:
        price_moves(match)
        with changing(match.code) as locked:
            if locked.step == match.step:
                phases.reveal(locked)


def hand_number(match: Match, entry: MatchEntry | None) -> int:
    """Of the hand before this player, or 0."""
    return match.number if match.is_together else entry.last_acted if entry else 0


def step_of(match: Match, entry: MatchEntry) -> str:
    return f"{entry.pk}.{hand_number(match, entry)}.{entry.steps}"


@contextmanager
def _acting(match: Match, player: Player, step: str) -> Iterator[MatchEntry]:
    with writing():
        entry = _entry_at(match, entry_of(match, player, lock=True), step)
        # Read after the lock: a change of phase locks the entries, so none can now slip past.
        if match.phase != MatchPhase.PLAY or load_match(match.code).step != match.step:
            raise Stale("Time ran out before that arrived.")
        yield entry
        entry.steps += 1
        entry.started_at = entry.started_at or timezone.now()
        changed = ("played_hands", "steps", "started_at", "last_acted", "last_finished", "streak")
        statements.update(entry, changed)


def _entry_at(match: Match, entry: MatchEntry | None, step: str) -> MatchEntry:
    if entry is None or entry.is_removed:
        raise Refusal("You are not playing in this match.")
    if step != step_of(match, entry):
        raise Stale
    return entry
