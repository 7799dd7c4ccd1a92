"""What a computer player does with its hand. It looks only at that hand and the up card."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

from games.coach.chart import LETTERS, UP_CARDS, chart_play
from games.coach.counts import ACE, VALUES
from games.coach.set_hands import HOUSE_PLAYERS
from games.rules.blackjack import Game, Phase, legal_moves
from games.rules.cards import points, total_of
from games.rules.computers import Style
from games.rules.hand import Move
from games.rules.ruleset import Rules

_MOVES = {letter: move for move, letter in LETTERS.items()}


def choose_move(style: str, game: Game, chart: Mapping[str, str]) -> Move:
    """Chooses for the seat whose turn it is. `chart` comes from `written_chart`."""
    assert game.turn is not None
    if game.phase is Phase.INSURANCE:
        return Move.DECLINE
    if style != Style.CHART:
        return HOUSE_PLAYERS[style](game)
    row = chart[_row_name([points(card) for card in game.hand_in_play.cards])]
    letters = row.split()[UP_CARDS.index(points(game.dealer[0]))]
    offered = legal_moves(game, game.turn)
    return next(_MOVES[letter] for letter in letters if _MOVES[letter] in offered)


@lru_cache(maxsize=64)
def written_chart(rules: Rules) -> Mapping[str, str]:
    """The coach's chart as text, for a table to keep, since working it out can take a second.

    A row has a word for each up card, whose letters are the moves in order of preference.
    """
    hands = (hand for size in (2, 3) for hand in combinations_with_replacement(VALUES, size))
    examples = {_row_name(hand): hand for hand in hands if sum(hand) < 21}
    return {
        name: " ".join(_preferences(rules, hand, up) for up in UP_CARDS)
        for name, hand in examples.items()
    }


def _row_name(values: Sequence[int]) -> str:
    if len(values) == 2 and values[0] == values[1]:
        return f"p{values[0]}"
    total = total_of(sum(values), ACE in values)
    return f"{'s' if total.soft else 'h'}{total.points}"


def _preferences(rules: Rules, hand: Sequence[int], up: int) -> str:
    """It ends with Hold, which is always on offer."""
    ranked: list[Move] = []
    while Move.HOLD not in ranked:
        ranked.append(chart_play(rules, hand, up, LETTERS.keys() - ranked))
    return "".join(LETTERS[move] for move in ranked)
