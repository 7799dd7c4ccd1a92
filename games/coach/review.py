"""Was I unlucky, or did I play badly? One seat's finished blackjack round, judged."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from games.coach.indices.plays import IndexSource
from games.coach.indices.published import published_indices
from games.coach.odds import TIE, Values, hold_or_draw_variance
from games.coach.puzzles import INSURANCE
from games.coach.returns import return_if_lasting
from games.coach.right import chart_move, is_right
from games.coach.situation import Situation
from games.coach.table import deal_situation, deal_value, has_values, hint, shoe_before
from games.rules import settlement
from games.rules.blackjack import Game, Phase, legal_moves
from games.rules.cards import Card
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.rules.money import MIN_BET
from games.rules.record import Record, blackjack_positions

# A Classic bet is called out once the smallest bet would have saved this many cents on average.
CALL_OUT_CENTS = 25


class MoveNote(NamedTuple):
    """What a record does not say about one of its listed moves."""

    by_player: bool = True
    # None for every legal move.
    offered: tuple[Move, ...] | None = None
    hinted: bool = False


class Decision(NamedTuple):
    # Which of the seat's listed moves this was, from 0.
    number: int
    cards: tuple[Card, ...]
    up: Card
    situation: Situation
    # Shared by like decisions: "hard:16:10", or "insurance".
    key: str
    chosen: Move
    best: Move
    values: Values
    # In cents.
    cost: float
    hinted: bool
    is_right: bool

    @property
    def is_best(self) -> bool:
        return self.values[self.chosen] >= self.values[self.best] - TIE

    @property
    def follows_chart(self) -> bool:
        return self.chosen is chart_move(self.situation, self.values)


class BetReview(NamedTuple):
    """A Classic bet, which is made with the cards in view."""

    bet: int
    deal_value: float

    @property
    def avoidable_loss(self) -> float:
        """The cents that the smallest bet would have saved on average."""
        return (self.bet - MIN_BET) * max(-self.deal_value, 0)

    @property
    def is_called_out(self) -> bool:
        return self.avoidable_loss >= CALL_OUT_CENTS


class RoundReview(NamedTuple):
    """Amounts are unrounded cents. Mistakes are never above 0."""

    decisions: tuple[Decision, ...]
    # How many more there were, whose values the end of the shoe put out of reach.
    unjudged: int
    bet: BetReview | None
    net: int
    mistakes: float
    # None if it was not asked for, or if the shoe could have run out.
    worth: float | None
    # Of the luck, in cents squared. Rounds are independent, so their variances add up.
    variance: float

    @property
    def luck(self) -> float | None:
        return None if self.worth is None else self.net - self.worth - self.mistakes


def review_round(
    record: Record,
    seat: int,
    notes: Sequence[MoveNote] | None = None,
    *,
    with_worth: bool = True,
    indices: IndexSource = published_indices,
) -> RoundReview:
    """`notes` has one entry for each of the seat's listed moves. None: all were free choices.

    The worth of a round from a part-dealt shoe takes far longer to find than the rest.
    """
    positions = blackjack_positions(record)
    end = positions[-1]
    if not 0 <= seat < len(end.seats):
        raise Refusal("That round has no seat %(seat)s.", seat=seat + 1)
    turns = [game for game in positions if game.turn == seat]
    moves = [Move(move.strip().lower()) for move in record["seats"][seat]["moves"]]
    notes = [MoveNote()] * len(moves) if notes is None else notes
    if len(notes) != len(moves):
        raise Refusal(
            "The seat made %(made)s moves, but %(noted)s are noted.",
            made=len(moves),
            noted=len(notes),
        )
    choices = [
        (number, game, move, note)
        for number, (game, move, note) in enumerate(zip(turns, moves, notes, strict=True))
        if note.by_player and len(note.offered or legal_moves(game, seat)) > 1
    ]
    decisions = tuple(
        _decision(number, game, seat, move, note, indices)
        for number, game, move, note in choices
        if has_values(game, seat)
    )
    bet = end.seats[seat].bet
    classic_bet = BetReview(bet, deal_value(end, seat)) if bet and not end.rules.is_casino else None
    unjudged, net = len(choices) - len(decisions), settlement.net(end, seat)
    mistakes = -sum(decision.cost for decision in decisions)
    worth, variance = _worth_and_variance(end, seat) if with_worth else (None, 0.0)
    return RoundReview(decisions, unjudged, classic_bet, net, mistakes, worth, variance)


def _worth_and_variance(end: Game, seat: int) -> tuple[float | None, float]:
    if not end.rules.is_casino:
        value, variance = deal_value(end, seat), hold_or_draw_variance(deal_situation(end, seat))
    elif returns := return_if_lasting(end.rules, shoe_before(end)):
        value, variance = returns.optimal, returns.variance
    else:
        return None, 0.0
    bet = end.seats[seat].bet or 0
    return bet * value, bet**2 * variance


def luck_in_deviations(luck: float, variance: float) -> float:
    """How unusual some rounds' summed luck is: within 2 either way about 19 times in 20."""
    return luck / sqrt(variance) if variance > 0 else 0.0


def _decision(
    number: int, game: Game, seat: int, chosen: Move, note: MoveNote, indices: IndexSource
) -> Decision:
    advice = hint(game, seat, note.offered)
    if chosen not in advice.values:
        raise Refusal(
            "Move %(number)s, %(move)s, is not among the moves on offer.",
            number=number + 1,
            move=chosen,
        )
    return Decision(
        number,
        cards=game.hand_in_play.cards,
        up=game.dealer[0],
        situation=advice.situation,
        key=INSURANCE if game.phase is Phase.INSURANCE else advice.situation.key,
        chosen=chosen,
        best=advice.best,
        values=advice.values,
        cost=advice.costs[chosen],
        hinted=note.hinted,
        is_right=is_right(advice.situation, advice.values, chosen, indices),
    )
