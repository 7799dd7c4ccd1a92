"""One moment in a match. What it reads, it reads once, and only if it is asked."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.matches import daily, selectors
from games.matches.standings import Standing, house_standings, standings
from games.models import Match, MatchEntry, Player
from games.models.matches import MAX_PLAYERS, Attempt, MatchPhase
from games.rooms.admission import may_watch, why_kept_out
from games.rooms.state import RoomState
from games.rules.hand import Move


class Viewer(NamedTuple):
    player: Player | None
    is_host: bool
    is_screen: bool
    # The match's, or at one's own pace where they are in it.
    phase: str
    # How many moves and deals they have made, even if since removed.
    steps: int
    # None for someone who is not playing.
    entry: MatchEntry | None = None
    # Of the hand before them, or 0.
    number: int = 0
    # Theirs at that hand. None if it is not theirs to play.
    attempt: Attempt | None = None
    # They are shown how to join a private match, and nothing of its players.
    is_stranger: bool = False
    # It ends the line that they share after the daily hands.
    site_address: str = ""


class MatchState(RoomState[Match, MatchEntry]):
    """Use it under the match's lock, or within one snapshot."""

    # A class's homework is shown to a pupil as if nobody else had played it.
    is_alone = False

    def seen_by(self, player: Player | None, screen_key: str) -> "MatchState":
        match = self.match
        if match.is_together or not match.classroom_id or may_watch(match, player, screen_key):
            return self
        alone, entry = MatchState(match), selectors.entry_of(match, player)
        alone.is_alone, alone.members = True, {entry.player_id: entry} if entry else {}
        return alone

    @property
    def match(self) -> Match:
        return self.room

    def load_members(self) -> Iterable[MatchEntry]:
        """The daily hands' are too many, and have no names."""
        entries = self.match.entries.none() if self.match.day else self.match.entries.order_by("pk")
        return entries.select_for_update(no_key=True) if self.for_update else entries

    @property
    def players(self) -> list[MatchEntry]:
        return [entry for entry in self.members.values() if not entry.is_removed]

    def viewer(
        self, player: Player | None, entry: MatchEntry | None, is_screen: bool, screen_key: str
    ) -> Viewer:
        match = self.match
        steps, entry = entry.steps if entry else 0, None if entry and entry.is_removed else entry
        viewer = Viewer(player, match.is_hosted_by(player), is_screen, match.phase, steps)
        if not (entry or match.day or may_watch(match, player, screen_key)):
            phase = MatchPhase.ENDED if match.closed_at else MatchPhase.LOBBY
            return viewer._replace(phase=phase, is_stranger=True)
        number, attempt = match.hand_number(entry), None
        if entry and number >= entry.first_hand:
            # After its reveal, a hand that has no attempt was played while they were removed.
            is_open = match.phase == MatchPhase.PLAY
            attempt = entry.attempt(number) or (Attempt() if is_open else None)
        if not match.is_together and not match.closed_at and not (attempt and not attempt.mark):
            viewer = viewer._replace(phase=MatchPhase.REVEAL if attempt else MatchPhase.LOBBY)
        return viewer._replace(entry=entry, number=number, attempt=attempt)

    def why_cannot_join(self, player: Player | None, entry: MatchEntry | None) -> str:
        """`entry` is theirs from here or from the match before, if they were removed."""
        if reason := why_kept_out(self.match, player, entry):
            return reason
        if self.match.number == self.match.hand_count:
            return _("The last hand has started, so it is too late to join.")
        return self.why_full()

    def why_full(self) -> str:
        if len(self.players) < MAX_PLAYERS:
            return ""
        return _("This match is full: it has %(most)s players.") % {"most": MAX_PLAYERS}

    @property
    def standings(self) -> dict[int, Standing]:
        """By entry, in order of place. A hidden name's stand-in is in the viewer's language."""
        last_hand = self.match.number if self.match.phase == MatchPhase.REVEAL else 0
        return self.once(
            "places", lambda: {row.entry_id: row for row in standings(self.players, last_hand)}
        )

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

    @property
    def house(self) -> list[Standing]:
        """Their names are in the viewer's language."""
        if not self.revealed:
            return []
        return self.once("house", lambda: house_standings(self.match, self.revealed))

    @cached_property
    def rematch(self) -> Match | None:
        return Match.objects.filter(rematch_of=self.match).first() if self.match.closed_at else None

    def first_moves(self, number: int) -> Counter[Move]:
        if self.match.day:
            return daily.first_moves_of(self.match, number)
        return self.once(("moves", number), lambda: selectors.first_moves(self.players, number))
