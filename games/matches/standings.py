"""Who is where. Only hands that have their mark count, so nothing here can be early."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.coach.set_hands import BEST_PLAY, HOUSE_PLAYERS, house_moves
from games.matches.scoring import Score, marked
from games.models import Match, MatchEntry
from games.rooms.places import place_in_words, places_by
from games.wording.computers import short_name
from games.wording.numbers import short_dollars


class Standing(NamedTuple):
    # Both are 0 for a house player.
    entry_id: int
    place: int
    name: str
    score: Score
    # Places gained with the last hand.
    rise: int = 0
    is_shared: bool = False

    @property
    def fall(self) -> int:
        return -self.rise

    @property
    def winnings(self) -> str:
        return "+" * (self.score.net > 0) + short_dollars(self.score.net)

    @property
    def place_in_words(self) -> str:
        return place_in_words(self.place, is_shared=self.is_shared)


def standings(entries: Sequence[MatchEntry], last_hand: int = 0) -> list[Standing]:
    """In order of place. With `last_hand`, each says how far that hand moved them."""
    scores = {entry: Score.of(entry) for entry in entries}
    places = before = places_by({entry: score.rank for entry, score in scores.items()})
    if last_hand > 1:
        before = places_by({entry: _score_before(entry, last_hand).rank for entry in entries})
    sharing = Counter(places.values())
    return [
        Standing(
            entry.pk, place, str(entry), scores[entry], before[entry] - place, sharing[place] > 1
        )
        for entry, place in places.items()
    ]


def house_standings(match: Match, numbers: Collection[int]) -> list[Standing]:
    hands = [match.hands[number] for number in numbers]
    return [
        Standing(
            0,
            0,
            house_name(style),
            Score.over(marked(hand, house_moves(hand, style)) for hand in hands),
        )
        for style in HOUSE_PLAYERS
    ]


def house_name(style: str) -> str:
    return _("Best play") if style == BEST_PLAY else short_name(style)


def _score_before(entry: MatchEntry, number: int) -> Score:
    attempt = entry.attempt(number)
    return Score.of(entry).plus(attempt, -1) if attempt else Score.of(entry)
