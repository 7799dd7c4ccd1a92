"""Cards on the felt, and results in words."""

from typing import NamedTuple

from games.rules import settlement
from games.rules.blackjack import Game, Phase
from games.rules.cards import BACK, card_name, total
from games.rules.hand import Hand, Move
from games.rules.money import dollars, short_dollars, signed_dollars
from games.rules.settlement import Outcome

_LATE_BLACKJACK = "The dealer has blackjack. At this table it takes"


class HandContext(NamedTuple):
    cards: tuple[str, ...]
    total: str
    stake: str = ""
    outcome: str = ""
    result: str = ""
    in_play: bool = False
    # In cents, for the chips: the stake, and all that a settled hand got back.
    staked: str = ""
    paid: str = ""


class SeatContext(NamedTuple):
    position: int
    # Empty for a free seat.
    name: str
    is_mine: bool
    note: str = ""
    hands: tuple[HandContext, ...] = ()
    has_turn: bool = False
    # Whether the name is somebody's own, and not a label such as "You".
    is_person: bool = False
    is_computer: bool = False


def dealer_hand(game: Game) -> HandContext:
    if game.phase is not Phase.OVER:
        return HandContext((game.dealer[0], BACK), str(total(game.dealer[:1]).points))
    count = total(game.dealer)
    if game.dealer_has_blackjack:
        return HandContext(game.dealer, "Blackjack")
    return HandContext(game.dealer, f"{count}, bust" if count.points > 21 else str(count))


def seat_hands(game: Game, index: int) -> tuple[HandContext, ...]:
    dealt_seat = game.seats[index]
    in_play = game.hand_index if game.phase is Phase.PLAYING and game.turn == index else None
    return tuple(
        _hand(game, hand, number == in_play) for number, hand in enumerate(dealt_seat.hands)
    )


def _hand(game: Game, hand: Hand, in_play: bool) -> HandContext:
    stake = short_dollars(hand.stake) if hand.stake else ""
    shown = HandContext(hand.cards, str(hand.total), stake, staked=str(hand.stake or ""))
    if not stake or game.phase is not Phase.OVER:
        return shown._replace(in_play=in_play)
    outcome, paid = settlement.outcome(game, hand), settlement.hand_payout(game, hand)
    return shown._replace(
        outcome=outcome, result=_result(outcome, paid - hand.stake), paid=str(paid)
    )


def _result(outcome: Outcome, gain: int) -> str:
    """A loss goes without its sign where the word says it already."""
    amount = dollars(-gain) if outcome is Outcome.LOSE else signed_dollars(gain)
    return outcome.capitalize() + (f" {amount}" if gain else "")


def seat_note(game: Game, index: int) -> str:
    dealt_seat = game.seats[index]
    if dealt_seat.bet is None:
        return "Betting"
    if dealt_seat.insurance:
        return f"Insured for {dollars(dealt_seat.insurance)}"
    return "" if dealt_seat.bet else "Sitting out"


def cards_in_words(game: Game, index: int | None) -> str:
    """For screen readers."""
    is_over = game.phase is Phase.OVER
    dealer = ", ".join(map(card_name, game.dealer if is_over else game.dealer[:1]))
    hands = game.seats[index].hands if index is not None else ()
    mine = "; ".join(", ".join(map(card_name, hand.cards)) for hand in hands)
    return f"Your cards: {mine}. Dealer: {dealer}." if mine else f"Dealer: {dealer}."


def result_in_words(game: Game, index: int) -> str:
    dealt_seat, net = game.seats[index], settlement.net(game, index)
    if not dealt_seat.bet:
        return "You sat this round out."
    hands = dealt_seat.hands
    if len(hands) == 1:
        why = _why(game, hands[0])
    elif game.dealer_has_blackjack:
        why = f"{_LATE_BLACKJACK} every split hand."
    else:
        why = f"{len(hands)} hands played."
    if dealt_seat.insurance:
        why += " Insurance pays." if game.dealer_has_blackjack else " Insurance is lost."
    if net:
        return f"{why} You {'win' if net > 0 else 'lose'} {dollars(abs(net))}."
    return f"{why} Your {dollars(dealt_seat.staked)} comes back."


def _why(game: Game, hand: Hand) -> str:
    mine, dealers = hand.total.points, total(game.dealer).points
    match settlement.outcome(game, hand):
        case Outcome.BLACKJACK:
            return "Blackjack!"
        case Outcome.BUST:
            return f"Bust with {mine}."
        case Outcome.SURRENDER:
            return "You surrendered."
        case Outcome.PUSH:
            return f"A tie at {mine}."
        case Outcome.WIN if dealers > 21:
            return f"The dealer busts with {dealers}."
        case Outcome.WIN:
            return f"{mine} beats {dealers}."
        case _ if game.dealer_has_blackjack and hand.ended_by is Move.DOUBLE:
            return f"{_LATE_BLACKJACK} your double too."
        case _ if game.dealer_has_blackjack and mine == 21:
            return "The dealer has blackjack, which beats any other 21."
        case _ if game.dealer_has_blackjack:
            return "The dealer has blackjack."
        case _:
            return f"The dealer's {dealers} beats {mine}."
