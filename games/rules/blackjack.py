"""A round of blackjack: each function takes a game and gives the next one, or refuses."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from games.rules.cards import Card, HandTotal, points, total, total_of
from games.rules.errors import Refusal
from games.rules.hand import DealtSeat, Hand, Move, MoveNames
from games.rules.money import HIGHEST_LIMIT, check_bet
from games.rules.ruleset import MAX_SEATS, Rules
from games.rules.shuffle import Shoe


class Phase(StrEnum):
    BETTING = "betting"
    INSURANCE = "insurance"
    PLAYING = "playing"
    OVER = "over"


class Game(NamedTuple):
    rules: Rules
    shoe: Shoe
    dealt: int
    # The up card, the hole card, then any draws.
    dealer: tuple[Card, ...]
    seats: tuple[DealtSeat, ...]
    phase: Phase = Phase.BETTING
    # Whose turn it is, and with which hand.
    turn: int | None = None
    hand_index: int = 0

    @property
    def hand_in_play(self) -> Hand:
        assert self.turn is not None
        return self.seats[self.turn].hands[self.hand_index]

    @property
    def dealer_has_blackjack(self) -> bool:
        return self.rules.is_casino and total(self.dealer[:2]).points == 21

    @property
    def visible_cards(self) -> list[Card]:
        """Every card that lies face up."""
        dealer = self.dealer if self.phase is Phase.OVER else self.dealer[:1]
        return [*dealer, *(c for seat in self.seats for hand in seat.hands for c in hand.cards)]

    def is_blackjack(self, hand: Hand) -> bool:
        return self.rules.is_casino and hand.is_first_two and hand.total.points == 21


def deal(rules: Rules, shoe: Shoe, bets: Sequence[int | None]) -> Game:
    """Starts a round with one seat for each bet. A Classic seat may bet later: give None."""
    count = len(bets)
    if not 1 <= count <= MAX_SEATS:
        raise Refusal(
            "A round has 1 to %(most)s seats, not %(count)s.", most=MAX_SEATS, count=count
        )
    if rules.is_casino and not all(bets):
        raise Refusal("Under Casino rules every seat bets before the deal.")
    seats = tuple(
        DealtSeat((Hand((shoe.card(index), shoe.card(count + 1 + index))),), None)
        for index in range(count)
    )
    game = Game(rules, shoe, 2 * count + 2, (shoe.card(count), shoe.card(2 * count + 1)), seats)
    for index, bet in enumerate(bets):
        if bet is not None:
            game = place_bet(game, index, bet)
    return game


def place_bet(game: Game, index: int, cents: int) -> Game:
    """A bet of 0 sits the round out. The seat's cards stay on the table."""
    seat = game.seats[index]
    if seat.bet is not None:
        raise Refusal("That seat has already bet.")
    if cents != 0:
        check_bet(cents, balance=HIGHEST_LIMIT + 1, limit=HIGHEST_LIMIT)
    game = _with_seat(game, index, DealtSeat((seat.hands[0]._replace(stake=cents),), cents))
    if any(other.bet is None for other in game.seats):
        return game
    if game.rules.is_casino and points(game.dealer[0]) == 1:
        return game._replace(phase=Phase.INSURANCE, turn=0)
    return _check_hole_card(game)


def legal_moves(game: Game, index: int) -> tuple[Move, ...]:
    """What the rules allow this seat now, whatever its balance."""
    if game.turn != index:
        return ()
    if game.phase is Phase.INSURANCE:
        return Move.INSURE, Move.DECLINE
    hand = game.hand_in_play
    if hand.ended_by is not None:
        return ()
    values, up = list(map(points, hand.cards)), points(game.dealer[0])
    return moves_for(game.rules, values, len(game.seats[index].hands), up)


def cost(game: Game, index: int, move: Move) -> int:
    """The extra stake that a move needs."""
    bet = game.seats[index].bet or 0
    if move is Move.INSURE:
        return bet // 2
    return bet if move in (Move.DOUBLE, Move.SPLIT) else 0


def affordable_moves(game: Game, index: int, balance: int) -> tuple[Move, ...]:
    return tuple(move for move in legal_moves(game, index) if cost(game, index, move) <= balance)


def check_move(game: Game, index: int, move: Move) -> None:
    legal = legal_moves(game, index)
    if move in legal:
        return
    if legal:
        raise Refusal(
            "%(move)s is not allowed now, only %(moves)s.",
            move=MoveNames([move]),
            moves=MoveNames(legal),
        )
    if game.phase is Phase.OVER:
        raise Refusal("The round is over.")
    if game.phase is Phase.BETTING:
        raise Refusal("Bets come first.")
    raise Refusal("It is not your turn.")


def play(game: Game, index: int, move: Move) -> Game:
    check_move(game, index, move)
    if game.phase is Phase.INSURANCE:
        game = _with_seat(
            game, index, game.seats[index]._replace(insurance=cost(game, index, move))
        )
        if index + 1 < len(game.seats):
            return game._replace(turn=index + 1)
        return _check_hole_card(game)

    hand = game.hand_in_play
    if move is Move.SPLIT:
        game = _with_hands(game, *(Hand((card,), hand.stake, True) for card in hand.cards))
    elif move is Move.DRAW:
        game = _give_card(game, hand)
    elif move is Move.DOUBLE:
        game = _give_card(game, hand._replace(stake=2 * hand.stake, ended_by=move))
    else:
        game = _with_hands(game, hand._replace(ended_by=move))
    return _next_decision(game)


def _check_hole_card(game: Game) -> Game:
    if game.rules.peek and game.dealer_has_blackjack:
        return game._replace(phase=Phase.OVER, turn=None)
    return _next_decision(game._replace(phase=Phase.PLAYING, turn=0))


def _next_decision(game: Game) -> Game:
    """Passes over every hand that needs no choice, and lets the dealer play after the last."""
    while (turn := game.turn) is not None and turn < len(game.seats):
        seat, hand = game.seats[turn], game.hand_in_play
        if len(hand.cards) == 1:
            game = _give_card(game, hand)
        elif seat.bet and legal_moves(game, turn):
            return game
        elif game.hand_index + 1 < len(seat.hands):
            game = game._replace(hand_index=game.hand_index + 1)
        else:
            game = game._replace(turn=turn + 1, hand_index=0)
    return _dealer_plays(game)


def _dealer_plays(game: Game) -> Game:
    cards, dealt = game.dealer, game.dealt
    if any(_is_left_to_beat(game, hand) for seat in game.seats for hand in seat.hands):
        while dealer_draws(total(cards), game.rules.h17):
            cards, dealt = (*cards, game.shoe.card(dealt)), dealt + 1
    return game._replace(dealer=cards, dealt=dealt, phase=Phase.OVER, turn=None)


def dealer_draws(hand: HandTotal, h17: bool) -> bool:
    return hand.points < 17 or (hand.points == 17 and hand.soft and h17)


def _is_left_to_beat(game: Game, hand: Hand) -> bool:
    return (
        hand.stake > 0
        and hand.total.points <= 21
        and hand.ended_by is not Move.SURRENDER
        and not game.is_blackjack(hand)
    )


def _give_card(game: Game, hand: Hand) -> Game:
    drawn = hand.with_card(game.shoe.card(game.dealt))
    return _with_hands(game._replace(dealt=game.dealt + 1), drawn)


def _with_hands(game: Game, *hands: Hand) -> Game:
    """Puts these hands in place of the one in play."""
    assert game.turn is not None
    seat, at = game.seats[game.turn], game.hand_index
    changed = (*seat.hands[:at], *hands, *seat.hands[at + 1 :])
    return _with_seat(game, game.turn, seat._replace(hands=changed))


def _with_seat(game: Game, index: int, seat: DealtSeat) -> Game:
    return game._replace(seats=(*game.seats[:index], seat, *game.seats[index + 1 :]))


def moves_for(rules: Rules, values: Sequence[int], hands: int, up: int) -> tuple[Move, ...]:
    """The table and the coach both ask here. A hand that holds by itself has no move.

    `values` count an ace as 1, with a card that was split first. The seat has `hands` hands.
    """
    is_split, two_cards = hands > 1, len(values) == 2
    total = total_of(sum(values), 1 in values)
    can_split = two_cards and values[0] == values[1] and hands < rules.max_hands
    if total.points >= 21:
        return ()
    if is_split and values[0] == 1:
        return (Move.HOLD, Move.SPLIT) if can_split and rules.resplit_aces else ()
    allowed = {
        Move.DRAW: True,
        Move.HOLD: True,
        Move.DOUBLE: two_cards and rules.may_double(total) and (rules.das or not is_split),
        Move.SPLIT: can_split,
        Move.SURRENDER: two_cards and rules.surrender and not is_split and (rules.peek or up != 1),
    }
    return tuple(move for move, is_legal in allowed.items() if is_legal)
