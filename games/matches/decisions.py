"""What a finished hand has to teach: what everyone chose, and one's own decisions judged."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.translation import gettext as _

from games.coach.odds import TIE, best_move
from games.coach.set_hands import (
    BEST_PLAY,
    Choice,
    Moves,
    SetHand,
    choices,
    game_after,
    house_moves,
)
from games.coach.table import situation_of, values_now
from games.learning.bars import cents_a_dollar, move_bars
from games.learning.reviews.context import DecisionContext
from games.models import MatchEntry
from games.models.matches import Mark
from games.rules.cards import Card
from games.rules.hand import Move
from games.wording import numbers
from games.wording.moves import move_label
from games.wording.reasons import why

HARDEST_SHOWN = 3


class Vote(NamedTuple):
    label: str
    players: int
    # Of the longest bar.
    percent: int
    value: str
    is_best: bool
    is_mine: bool


class Votes(NamedTuple):
    question: str
    votes: tuple[Vote, ...]
    why: str
    is_counted: bool = True


class Decisions(NamedTuple):
    """They are judged only when they are rendered, which is once for all who played alike."""

    hand: SetHand
    moves: Moves
    skipped: int = 0

    def judged(self) -> list[DecisionContext]:
        return [
            DecisionContext(
                choice,
                _grade(choice),
                why(choice.situation, choice.values),
                move_bars(choice.values, choice.chosen),
            )
            for choice in choices(self.hand, self.moves)[self.skipped :]
        ]


class HardHand(NamedTuple):
    number: int
    cards: tuple[Card, ...]
    up: Card
    question: str
    best: Move
    wrong: int
    players: int


def cost_in_words(bets: float) -> str:
    if bets < 0.0005:
        # Translators: an amount for each dollar bet. It follows "would give up" and "gains".
        return _("under 0.1¢ a dollar")
    # Translators: an amount for each dollar bet. It follows "would give up" and "gains".
    return _("%(cents)s¢ a dollar") % {"cents": numbers.number(100 * bets, ".1f")}


def votes(hand: SetHand, chosen: Counter[Move], mine: Move | None) -> Votes:
    """Best first."""
    game = game_after(hand, ())
    situation, values = situation_of(game, 0), values_now(game, 0)
    best, most = best_move(values), max([1, *chosen.values()])
    rows = (
        Vote(
            move_label(move),
            chosen[move],
            round(100 * chosen[move] / most),
            cents_a_dollar(values[move]),
            is_best=move is best,
            is_mine=move is mine,
        )
        for move in sorted(values, key=lambda move: -values[move])
    )
    return Votes(situation.key, tuple(rows), why(situation, values))


def hardest(hands: dict[int, SetHand], entries: Sequence[MatchEntry]) -> list[HardHand]:
    """Those that the most people got wrong."""
    found = []
    for number, hand in hands.items():
        marks = Counter(attempt.mark for entry in entries if (attempt := entry.attempt(number)))
        if wrong := marks[Mark.WRONG]:
            first = choices(hand, house_moves(hand, BEST_PLAY))[0]
            question, players = first.situation.key, wrong + marks[Mark.RIGHT]
            found.append(
                HardHand(number, hand.cards, first.up, question, first.best, wrong, players)
            )
    return sorted(found, key=lambda hard: -hard.wrong)[:HARDEST_SHOWN]


def _grade(choice: Choice) -> str:
    if choice.cost <= TIE:
        sentence = _("<b>{move}</b>: the best move.")
    elif choice.is_right:
        sentence = _(
            "<b>{move}</b>: the chart's move, so it is right. "
            "With these very cards, {best} gains {cost} more."
        )
    else:
        # Translators: the move and the best are buttons' labels. The cost is "2.5¢ a dollar".
        sentence = _("<b>{move}</b>: would give up {cost}; {best} was best.")
    move, best = move_label(choice.chosen), move_label(choice.best)
    return format_html(sentence, move=move, best=best, cost=cost_in_words(choice.cost))
