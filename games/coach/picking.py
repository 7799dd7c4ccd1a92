"""Picks a match's hands: worth thinking about, with no one habit that answers most of them."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from games.coach.chart import strategy_chart
from games.coach.deals import priced_situations
from games.coach.odds import best_move
from games.coach.puzzles import Below
from games.coach.right import chart_move
from games.coach.set_hands import SetHand, game_after
from games.coach.situation import Situation
from games.rules.blackjack import dealer_draws
from games.rules.cards import DECK, Card, points, total
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.rules.ruleset import Rules

T = TypeVar("T")

# In bets, between the best first move and the next.
LEAST_GAP = 0.01
# The most first moves that one button, or copying the dealer, may get right.
MOST_BY_HABIT = 0.6
# Fewer hands than this cannot hold that mix.
FEWEST_IN_A_MIX = 5
# How often each move is the answer. Few hands call for a surrender.
SHARES = {Move.DRAW: 3, Move.HOLD: 3, Move.DOUBLE: 3, Move.SPLIT: 2, Move.SURRENDER: 1}
# More than four hands can draw: each stops by 30 points.
PILE_POINTS = 130


class _Question(NamedTuple):
    situation: Situation
    best: Move
    # "hard", "soft" or "pair".
    kind: str


def pick_hands(rules: Rules, count: int, below: Below) -> list[SetHand]:
    while not _is_good_mix(rules, questions := _some_questions(_questions(rules), count, below)):
        pass
    return [_dealt(one.situation, below) for one in questions]


def prepare(rules: Rules) -> None:
    """Has all that a match under these rules needs worked out, and kept."""
    _questions(rules)
    strategy_chart(rules)


def pick_on_topic(rules: Rules, count: int, kind: str, below: Below) -> list[SetHand]:
    """`kind` is "hard", "soft" or "pair"."""
    if not (pool := [question for question in _questions(rules) if question.kind == kind]):
        raise Refusal("These rules have no splits, so pairs are not a topic. Choose Casino rules.")
    return [_dealt(question.situation, below) for question in _some_questions(pool, count, below)]


def _some_questions(pool: Sequence[_Question], count: int, below: Below) -> list[_Question]:
    """None comes twice until all have come."""
    left, chosen = list[_Question](), list[_Question]()
    while len(chosen) < count:
        left = left or list(pool)
        answers = {one.best for one in left}
        best = one_of([m for m in SHARES if m in answers for _ in range(SHARES[m])], below)
        alike = [one for one in left if one.best is best]
        kind = one_of(sorted({one.kind for one in alike}), below)
        chosen.append(one_of([one for one in alike if one.kind == kind], below))
        taken = _cell(chosen[-1])
        left = [one for one in left if _cell(one) != taken]
    return chosen


def _cell(question: _Question) -> tuple[object, ...]:
    return question.kind, question.situation.total, question.situation.up


def _is_good_mix(rules: Rules, questions: list[_Question]) -> bool:
    everything, answers = _questions(rules), Counter(one.best for one in questions)
    like_dealer = sum(
        one.best is (Move.DRAW if dealer_draws(one.situation.total, rules.h17) else Move.HOLD)
        for one in questions
    )
    return (
        max(like_dealer, *answers.values()) <= MOST_BY_HABIT * len(questions)
        and {one.kind for one in questions} == {one.kind for one in everything}
        and len(answers) >= min(4, len({one.best for one in everything}))
    )


@lru_cache(maxsize=64)
def _questions(rules: Rules) -> tuple[_Question, ...]:
    """Every deal with one clear answer, on which the chart and the exact values agree."""
    found = []
    for situation, values in priced_situations(rules):
        if len(values) < 2:
            continue
        best, (first, second, *_) = best_move(values), sorted(values.values(), reverse=True)
        kind = "pair" if Move.SPLIT in values else "soft" if situation.total.soft else "hard"
        question = _Question(situation, best, kind)
        is_clear = first - second > LEAST_GAP and chart_move(situation, values) is best
        if is_clear and not _is_obvious(question):
            found.append(question)
    return tuple(found)


def _is_obvious(question: _Question) -> bool:
    situation, count = question.situation, question.situation.total.points
    can_double = Move.DOUBLE in situation.moves
    if question.kind == "pair":
        return count == 20 and situation.up not in (4, 5, 6)
    if question.kind == "soft":
        return count > 19 or count < (13 if can_double else 17)
    return count < (9 if can_double else 12) or (count > 16 and question.best is Move.HOLD)


def _dealt(situation: Situation, below: Below) -> SetHand:
    shoe = list(DECK) * situation.rules.decks
    first, second, up = (take_card(shoe, below, value) for value in (*situation.hand, situation.up))
    cards = (first, second) if below(2) else (second, first)
    return deal_rest(situation.rules, cards, up, below)


def deal_rest(rules: Rules, cards: tuple[Card, Card], up: Card, below: Below) -> SetHand:
    """Only the first three cards are picked. A deal that the dealer's check would end is redone."""
    while True:
        shoe = list(DECK) * rules.decks
        for card in (*cards, up):
            shoe.remove(card)
        dealer, pile = [up, take_card(shoe, below)], list[Card]()
        while dealer_draws(total(dealer), rules.h17):
            dealer.append(take_card(shoe, below))
        while sum(map(points, pile)) < PILE_POINTS:
            pile.append(take_card(shoe, below))
        hand = SetHand(rules, cards, tuple(dealer), tuple(pile))
        if game_after(hand, ()).turn is not None:
            return hand


def take_card(shoe: list[Card], below: Below, value: int | None = None) -> Card:
    card = one_of([one for one in shoe if points(one) == value] if value else shoe, below)
    shoe.remove(card)
    return card


def one_of(choices: Sequence[T], below: Below) -> T:
    return choices[below(len(choices))]
