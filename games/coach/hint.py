"""Advice in money and in words."""

from collections.abc import Collection
from typing import NamedTuple

from games.coach.counts import ACE, with_article
from games.coach.odds import Values, best_move, chances
from games.coach.situation import Situation
from games.coach.table import situation_of, values_now
from games.rules.blackjack import Game
from games.rules.hand import Move
from games.rules.words import words


class Hint(NamedTuple):
    situation: Situation
    best: Move
    # For the moves on offer: the value per unit bet, and the cents given up against the best.
    values: Values
    costs: dict[Move, float]
    why: str


def hint(game: Game, index: int, offered: Collection[Move] | None = None) -> Hint:
    """`offered` leaves out the legal moves that the seat cannot pay for."""
    situation, legal = situation_of(game, index), values_now(game, index)
    best = best_move(legal, offered)
    values = {move: value for move, value in legal.items() if offered is None or move in offered}
    bet = game.seats[index].bet or 0
    costs = {move: bet * (values[best] - value) for move, value in values.items()}
    return Hint(situation, best, values, costs, why(situation, values))


def why(situation: Situation, values: Values) -> str:
    """The reason for the best of these moves."""
    best = best_move(values)
    if best in (Move.INSURE, Move.DECLINE):
        tens, unseen = situation.unseen[-1], sum(situation.unseen)
        return (
            "Insurance gains only if more than a third of the unseen cards count 10, "
            f"and {tens} of the {unseen} do."
        )
    if len(values) == 1:
        return f"{best.label} is the only move here."
    if best in (Move.HOLD, Move.DRAW):
        reason = _why_hold(situation) if best is Move.HOLD else _why_draw(situation)
        return reason + _late_blackjack(situation, values)

    second = best_move(values, values.keys() - {best})
    idea = {
        Move.DOUBLE: "One card is enough to make you the favourite, so a doubled stake",
        Move.SPLIT: f"Starting two hands with {with_article(situation.hand[0])} each",
        Move.SURRENDER: "This hand loses so often that giving it up",
    }[best]
    return f"{idea} {per_dollar(values[best])}, while {second.label} {per_dollar(values[second])}."


def deal_in_words(value: float) -> str:
    """For the hint before a Classic bet."""
    advice = "it rewards a larger bet" if value > 0 else "the smallest bet is best"
    return f"Played well, this deal {per_dollar(value)} on average, so {advice}."


def per_dollar(value: float) -> str:
    return f"{'loses' if value < 0 else 'gains'} {abs(value) * 100:.1f} cents a dollar"


def _late_blackjack(situation: Situation, values: Values) -> str:
    """Why a hand that would raise its stake after a check does not without one."""
    is_tempting = Move.SPLIT in values and situation.hand[0] in (ACE, 8)
    is_tempting |= Move.DOUBLE in values and situation.total == (11, False)
    if not (is_tempting and (risk := chances(situation).dealer_blackjack)):
        return ""
    return f" The dealer has blackjack {risk:.0%} of the time, and would take a second stake too."


def _why_hold(situation: Situation) -> str:
    odds, total = chances(situation), situation.total
    if total.points < 17 and odds.bust_on_next_card > 0:
        return (
            f"Another card busts you {odds.bust_on_next_card:.0%} of the time, so let the dealer "
            f"take the risk: showing {with_article(situation.up)}, "
            f"the dealer busts {odds.dealer_bust:.0%} of the time."
        )
    risk = "does more harm than good"
    if odds.bust_on_next_card > 0:
        risk = f"busts you {odds.bust_on_next_card:.0%} of the time"
    safe = odds.win_by_holding + odds.tie_by_holding
    return f"Your {total} wins or ties {safe:.0%} of the time, and another card {risk}."


def _why_draw(situation: Situation) -> str:
    odds = chances(situation)
    verb = words().holding.capitalize()
    holding = f"{verb} on {situation.total} wins {odds.win_by_holding:.0%} of the time"
    if odds.bust_on_next_card == 0:
        return f"{holding}, and another card cannot bust you and may do better."
    return f"{holding}, so a card is worth the {odds.bust_on_next_card:.0%} risk of a bust."
