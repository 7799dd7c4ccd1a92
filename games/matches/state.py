"""One moment in a match. What it reads, it reads once, and only if a drawing asks."""

from collections import Counter
from functools import cached_property
from math import ceil
from typing import NamedTuple

from django.utils import timezone

from games.matches import daily, selectors
from games.matches.admission import may_watch
from games.matches.phases import BETWEEN_HANDS
from games.matches.services import hand_number
from games.matches.standings import Standing, house_standings, standings
from games.models import Match, MatchEntry, Player
from games.models.matches import Attempt, MatchPhase
from games.rules.hand import Move
from games.tables.pictures import Clock


class Viewer(NamedTuple):
    player: Player | None
    # None for someone who is not playing.
    entry: MatchEntry | None
    was_removed: bool
    is_host: bool
    # Of the hand before them, or 0.
    number: int
    # Theirs at that hand. None if it is not theirs to play.
    attempt: Attempt | None
    # The match's, or at one's own pace where they are in it.
    phase: str
    # How many moves and deals they have made, even if since removed.
    steps: int
    # They are shown how to join a private match, and nothing of its players.
    is_stranger: bool = False


class MatchState:
    """Use it within one snapshot."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self._first_moves: dict[int, Counter[Move]] = {}

    def viewer(self, player: Player | None, entry: MatchEntry | None, key: str = "") -> Viewer:
        """`key` comes from the screen's own link."""
        match, was_removed = self.match, bool(entry and entry.is_removed)
        steps, entry = entry.steps if entry else 0, None if was_removed else entry
        if entry is None and not may_watch(match, player, key):
            phase: str = MatchPhase.ENDED if match.closed_at else MatchPhase.LOBBY
            return Viewer(player, None, was_removed, False, 0, None, phase, steps, is_stranger=True)
        number, attempt, phase = hand_number(match, entry), None, match.phase
        if entry and number >= entry.first_hand:
            # After its reveal, a hand that has no attempt was played while they were removed.
            attempt = entry.attempt(number) or (Attempt() if phase == MatchPhase.PLAY else None)
        if not match.is_together and not match.closed_at and not (attempt and not attempt.mark):
            phase = MatchPhase.REVEAL if attempt else MatchPhase.LOBBY
        is_host = player is not None and player.pk == match.host_id
        return Viewer(player, entry, was_removed, is_host, number, attempt, phase, steps)

    @cached_property
    def entries(self) -> list[MatchEntry]:
        """With those who were removed. The daily hands' are too many, and have no names."""
        return [] if self.match.day else selectors.all_entries(self.match)

    @cached_property
    def players(self) -> list[MatchEntry]:
        return [entry for entry in self.entries if not entry.is_removed]

    @cached_property
    def standings(self) -> dict[int, Standing]:
        """By entry, in order of place."""
        last_hand = self.match.number if self.match.phase == MatchPhase.REVEAL else 0
        return {row.entry_id: row for row in standings(self.players, last_hand)}

    @cached_property
    def revealed(self) -> range:
        """The numbers of the hands that anyone may see played out."""
        match = self.match
        if match.is_together:
            return range(1, match.number + (match.phase != MatchPhase.PLAY))
        dealt = (entry.last_acted for entry in self.players) if match.closed_at else ()
        return range(1, 1 + max(dealt, default=0))

    def hands_missed(self, entry: MatchEntry) -> int:
        """Those that went by without a move of theirs, before they joined too."""
        match = self.match
        if match.is_together:
            return len(self.revealed) - entry.hands_tried
        return match.hand_count - entry.hands_tried if match.closed_at else 0

    @cached_property
    def house(self) -> list[Standing]:
        return house_standings(self.match, self.revealed) if self.revealed else []

    @cached_property
    def rematch(self) -> Match | None:
        return Match.objects.filter(rematch_of=self.match).first() if self.match.closed_at else None

    @cached_property
    def clock(self) -> Clock | None:
        """For a hand, or for the pause after it once the host is away."""
        match = self.match
        if not match.is_together or match.phase == MatchPhase.LOBBY or match.deadline is None:
            return None
        left = max(0.0, (match.deadline - timezone.now()).total_seconds())
        whole = match.clock_seconds if match.phase == MatchPhase.PLAY else BETWEEN_HANDS.seconds
        if left > whole:
            return None
        label = "Time for this hand" if match.phase == MatchPhase.PLAY else "The match goes on in"
        return Clock(label, str(1000 * whole), str(round(1000 * left)), str(ceil(left)))

    def first_moves(self, number: int) -> Counter[Move]:
        if number not in self._first_moves:
            self._first_moves[number] = (
                daily.first_moves_of(self.match, number)
                if self.match.day
                else selectors.first_moves(self.players, number)
            )
        return self._first_moves[number]
