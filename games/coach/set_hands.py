"""A hand that many play apart: the same cards, the same dealer, and each one's moves judged."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from games.coach.deals import draws_safely
from games.coach.odds import Values, best_move
from games.coach.puzzles import Puzzle
from games.coach.right import is_right
from games.coach.situation import Situation
from games.coach.table import situation_of, values_now
from games.rules import blackjack, record, settlement
from games.rules.blackjack import Game, Phase, dealer_draws
from games.rules.cards import Card
from games.rules.computers import Style
from games.rules.hand import Move
from games.rules.ruleset import Rules
from games.rules.shuffle import ListedShoe

# In cents. Nobody bets it: it shows what a hand would have won.
BET = 1000
# The style of the house player that makes the exact best move, where the chart may not.
BEST_PLAY = "best"

Moves = tuple[Move, ...]


class SetHand(NamedTuple):
    rules: Rules
    cards: tuple[Card, ...]
    # The up card, the hole card, and all that the dealer would draw.
    dealer: tuple[Card, ...]
    # What a player draws from, in order.
    pile: tuple[Card, ...]

    @property
    def name(self) -> str:
        """As a host would type it: "A,7 v 9"."""
        return hand_name(self.cards, self.dealer[0])

    def to_text(self) -> str:
        return "/".join(map(" ".join, (self.cards, self.dealer, self.pile)))

    @classmethod
    def from_text(cls, rules: Rules, text: str) -> "SetHand":
        return cls(rules, *(tuple(part.split()) for part in text.split("/")))


def hand_name(cards: Iterable[Card], up: Card) -> str:
    return f"{','.join(card[0] for card in cards)} v {up[0]}".replace("T", "10")


class Choice(NamedTuple):
    cards: tuple[Card, ...]
    up: Card
    situation: Situation
    values: Values
    chosen: Move
    is_right: bool

    @property
    def best(self) -> Move:
        return best_move(self.values)

    @property
    def cost(self) -> float:
        """In bets. The chart's move may cost a little, and still be right."""
        return self.values[self.best] - self.values[self.chosen]

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.situation.rules, self.cards, self.up).offering(self.values)


@lru_cache(maxsize=4096)
def game_after(hand: SetHand, moves: Moves) -> Game:
    """Insurance is declined. Refuses a move that is not allowed."""
    game = _play(hand, moves, hand.pile + hand.dealer[2:])
    if game.turn is not None:
        return game
    # Now that the player's draws are known, the dealer's own cards can follow them.
    drawn = sum(len(played.cards) for played in game.seats[0].hands) - 2
    return _play(hand, moves, hand.pile[:drawn] + hand.dealer[2:])


def held_out(hand: SetHand, moves: Moves) -> Moves:
    """These moves, and a Hold for each hand that is still open."""
    while game_after(hand, moves).turn is not None:
        moves = (*moves, Move.HOLD)
    return moves


def net_of(hand: SetHand, moves: Moves) -> int:
    return settlement.net(game_after(hand, held_out(hand, moves)), 0)


@lru_cache(maxsize=4096)
def choices(hand: SetHand, moves: Moves) -> tuple[Choice, ...]:
    if not moves:
        return ()
    game, chosen = game_after(hand, moves[:-1]), moves[-1]
    blackjack.check_move(game, 0, chosen)
    situation, values = situation_of(game, 0), values_now(game, 0)
    verdict = is_right(situation, values, chosen)
    last = Choice(game.hand_in_play.cards, hand.dealer[0], situation, values, chosen, verdict)
    return *choices(hand, moves[:-1]), last


def record_of(hand: SetHand, moves: Moves) -> record.Record:
    """An ordinary one-seat record. It lists only the cards that were dealt."""
    moves = held_out(hand, moves)
    game = game_after(hand, moves)
    declined = () if game.seats[0].insurance is None else (Move.DECLINE,)
    return {
        "format": record.FORMAT,
        "game": "blackjack",
        "rules": hand.rules.to_json(),
        "cards": [game.shoe.card(position) for position in range(game.dealt)],
        "seats": [{"bet": BET, "moves": [move.value for move in (*declined, *moves)]}],
        "result": settlement.result(game),
    }


def _play(hand: SetHand, moves: Moves, rest: tuple[Card, ...]) -> Game:
    cards = hand.cards[0], hand.dealer[0], hand.cards[1], hand.dealer[1], *rest
    game = blackjack.deal(hand.rules, ListedShoe(cards, hand.rules.decks), [BET])
    if game.phase is Phase.INSURANCE:
        game = blackjack.play(game, 0, Move.DECLINE)
    for move in moves:
        game = blackjack.play(game, 0, move)
    return game


def _best_play(game: Game) -> Move:
    return best_move(values_now(game, 0))


def copy_the_dealer(game: Game) -> Move:
    return Move.DRAW if dealer_draws(game.hand_in_play.total, game.rules.h17) else Move.HOLD


def never_bust(game: Game) -> Move:
    return Move.DRAW if draws_safely(game.hand_in_play.total) else Move.HOLD


HOUSE_PLAYERS: dict[str, Callable[[Game], Move]] = {
    BEST_PLAY: _best_play,
    Style.DEALER: copy_the_dealer,
    Style.NEVER_BUST: never_bust,
}


@lru_cache(maxsize=1024)
def house_moves(hand: SetHand, style: str) -> Moves:
    moves: Moves = ()
    while (game := game_after(hand, moves)).turn is not None:
        moves = (*moves, HOUSE_PLAYERS[style](game))
    return moves
