"""How a demo player chooses: by the chart or by halving, and now and then on a whim."""

from random import Random
from typing import NamedTuple

from games.coach.chart import chart_play
from games.models import Player
from games.rules.blackjack import Game
from games.rules.cards import points
from games.rules.guess import GuessState
from games.rules.hand import Move
from games.rules.money import MIN_BET


class DemoPlayer(NamedTuple):
    player: Player
    # The share of choices that are no whim.
    care: float
    chance: Random

    def bet(self, most: int) -> int:
        return min(most, MIN_BET * self.chance.choice((1, 1, 1, 2, 2, 3, 5)))

    def move(self, game: Game, offered: tuple[Move, ...]) -> Move:
        if Move.INSURE in offered:
            return Move.INSURE if self.chance.random() < 0.3 else Move.DECLINE
        if self.chance.random() > self.care:
            return self.chance.choice(offered)
        hand = [points(card) for card in game.hand_in_play.cards]
        return chart_play(game.rules, hand, points(game.dealer[0]), offered)

    def guess(self, guesser: GuessState) -> int:
        low, high = guesser.ranges()[-1]
        is_careful = self.chance.random() < self.care**3
        return (low + high) // 2 if is_careful else self.chance.randint(low, high)
