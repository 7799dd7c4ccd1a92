"""The decisions that a class most often gets wrong."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from games.classes.gradebook import Go
from games.coach.set_hands import Choice, Moves, SetHand, choices, game_after, hand_name
from games.coach.table import situation_of
from games.rules.cards import RANKS, total

SHOWN = 5

# With other moves on offer, the same total can have another answer.
Kind = tuple[str, Moves]


class Mistake(NamedTuple):
    wrong: int
    # How often the class has met this decision.
    met: int
    # The commonest way to get it wrong: the last move is the mistake.
    hand: SetHand
    moves: Moves

    @property
    def choice(self) -> Choice:
        return choices(self.hand, self.moves)[-1]

    @property
    def typed(self) -> str:
        """As a line of a host's own list. A longer hand becomes two cards with its total."""
        cards, up = game_after(self.hand, self.moves[:-1]).hand_in_play.cards, self.hand.dealer[0]
        if len(cards) > 2:
            points, is_soft = total(cards)
            first = 11 if is_soft else min(10, points - 2)
            cards = RANKS[(first - 1) % 10], RANKS[points - first - 1]
        return hand_name(cards, up)


def commonest_mistakes(goes: Iterable[Go], most: int = SHOWN) -> list[Mistake]:
    """It reads the marks as they were stored, so the coach prices nothing."""
    decisions: Counter[tuple[SetHand, Moves, bool]] = Counter()
    for (hand, moves, mistakes), times in _ways_played(goes).items():
        for index in range(len(moves)):
            decisions[hand, moves[: index + 1], index in mistakes] += times
    met, wrong = Counter[Kind](), Counter[Kind]()
    examples: dict[Kind, tuple[SetHand, Moves]] = {}
    for (hand, moves, is_wrong), times in decisions.most_common():
        situation = situation_of(game_after(hand, moves[:-1]), 0)
        key = situation.key, situation.moves
        met[key] += times
        if is_wrong:
            wrong[key] += times
            examples.setdefault(key, (hand, moves))
    ranked = sorted(wrong, key=lambda key: (-wrong[key], met[key], key))
    return [Mistake(wrong[key], met[key], *examples[key]) for key in ranked[:most]]


def _ways_played(goes: Iterable[Go]) -> Counter[tuple[SetHand, Moves, tuple[int, ...]]]:
    return Counter(
        (hand, attempt.moves, attempt.mistakes)
        for _, match, entry in goes
        if entry
        for number, hand in match.hands.items()
        if (attempt := entry.attempt(number)) and attempt.mark
    )
