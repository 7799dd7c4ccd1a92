"""Cards on the felt, and results in words."""

from functools import lru_cache
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import get_language, ngettext, pgettext, pgettext_lazy
from django.utils.translation import gettext as _

from games.rules import settlement
from games.rules.blackjack import Game, Phase
from games.rules.cards import BACK, total
from games.rules.hand import Hand, Move
from games.rules.settlement import Outcome
from games.wording.cards import card_name, total_name
from games.wording.numbers import dollars, short_dollars, signed_dollars

RESULTS: dict[str, str | Promise] = {
    Outcome.WIN: pgettext_lazy("a hand's result, before the amount", "Win"),
    Outcome.LOSE: pgettext_lazy("a hand's result, before the amount", "Lose"),
    Outcome.PUSH: pgettext_lazy("a hand's result, before the amount", "Push"),
    Outcome.BUST: pgettext_lazy("a hand's result, before the amount", "Bust"),
    Outcome.BLACKJACK: pgettext_lazy("a hand's result, before the amount", "Blackjack"),
    Outcome.SURRENDER: pgettext_lazy("a hand's result, before the amount", "Surrender"),
}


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
        return HandContext(game.dealer, _("Blackjack"))
    if count.points > 21:
        return HandContext(game.dealer, _("%(total)s, bust") % {"total": count.points})
    return HandContext(game.dealer, total_name(count))


def seat_hands(game: Game, index: int) -> tuple[HandContext, ...]:
    dealt_seat = game.seats[index]
    in_play = game.hand_index if game.phase is Phase.PLAYING and game.turn == index else None
    return tuple(
        _hand(game, hand, number == in_play) for number, hand in enumerate(dealt_seat.hands)
    )


def _hand(game: Game, hand: Hand, in_play: bool) -> HandContext:
    if not hand.stake or game.phase is not Phase.OVER:
        return _shown(get_language(), hand, in_play)
    outcome, paid = settlement.outcome(game, hand), settlement.hand_payout(game, hand)
    return _shown(get_language(), hand, False, outcome, paid)


@lru_cache(maxsize=1024)
def _shown(
    _language: str, hand: Hand, in_play: bool, outcome: Outcome | None = None, paid: int = 0
) -> HandContext:
    """It is kept, as every move shows each hand again to everyone who is seated."""
    stake = short_dollars(hand.stake) if hand.stake else ""
    shown = HandContext(hand.cards, total_name(hand.total), stake, staked=str(hand.stake or ""))
    if outcome is None:
        return shown._replace(in_play=in_play)
    return shown._replace(
        outcome=outcome, result=_result(outcome, paid - hand.stake), paid=str(paid)
    )


def _result(outcome: Outcome, gain: int) -> str:
    """A loss goes without its sign where the word says it already."""
    amount = dollars(-gain) if outcome is Outcome.LOSE else signed_dollars(gain)
    return str(RESULTS[outcome]) + (f" {amount}" if gain else "")


def seat_note(game: Game, index: int) -> str:
    dealt_seat = game.seats[index]
    if dealt_seat.bet is None:
        return pgettext("beside a player's name", "Betting")
    if dealt_seat.insurance:
        return _("Insured for %(amount)s") % {"amount": dollars(dealt_seat.insurance)}
    return "" if dealt_seat.bet else pgettext("beside a player's name", "Sitting out")


def cards_in_words(game: Game, index: int | None) -> str:
    """For screen readers."""
    is_over = game.phase is Phase.OVER
    dealer = ", ".join(map(card_name, game.dealer if is_over else game.dealer[:1]))
    hands = game.seats[index].hands if index is not None else ()
    mine = "; ".join(", ".join(map(card_name, hand.cards)) for hand in hands)
    dealers = _("Dealer: %(cards)s.") % {"cards": dealer}
    return " ".join([_("Your cards: %(cards)s.") % {"cards": mine}, dealers]) if mine else dealers


def result_in_words(game: Game, index: int) -> str:
    dealt_seat, net = game.seats[index], settlement.net(game, index)
    if not dealt_seat.bet:
        return _("You sat this round out.")
    hands = dealt_seat.hands
    if len(hands) == 1:
        why = _why(game, hands[0])
    elif game.dealer_has_blackjack:
        why = _("The dealer has blackjack. At this table it takes every split hand.")
    else:
        why = ngettext("%(count)s hand played.", "%(count)s hands played.", len(hands))
        why %= {"count": len(hands)}
    if dealt_seat.insurance:
        insurance = _("Insurance pays.") if game.dealer_has_blackjack else _("Insurance is lost.")
        why = f"{why} {insurance}"
    if net:
        money = _("You win %(amount)s.") if net > 0 else _("You lose %(amount)s.")
    else:
        money = _("Your %(amount)s comes back.")
    return " ".join([why, money % {"amount": dollars(abs(net) or dealt_seat.staked)}])


def _why(game: Game, hand: Hand) -> str:
    mine, dealers = hand.total.points, total(game.dealer).points
    totals = {"total": mine, "dealer_total": dealers}
    match settlement.outcome(game, hand):
        case Outcome.BLACKJACK:
            return _("Blackjack!")
        case Outcome.BUST:
            return _("Bust with %(total)s.") % totals
        case Outcome.SURRENDER:
            return _("You surrendered.")
        case Outcome.PUSH:
            return _("A tie at %(total)s.") % totals
        case Outcome.WIN if dealers > 21:
            return _("The dealer busts with %(dealer_total)s.") % totals
        case Outcome.WIN:
            return _("%(total)s beats %(dealer_total)s.") % totals
        case _ if game.dealer_has_blackjack and hand.ended_by is Move.DOUBLE:
            return _("The dealer has blackjack. At this table it takes your double too.")
        case _ if game.dealer_has_blackjack and mine == 21:
            return _("The dealer has blackjack, which beats any other 21.")
        case _ if game.dealer_has_blackjack:
            return _("The dealer has blackjack.")
        case _:
            return _("The dealer's %(dealer_total)s beats %(total)s.") % totals
