"""Guess a number, for one player or a race. Each seat has its own secret."""

from enum import StrEnum
from typing import Any, NamedTuple

from games.rules.errors import Refusal, Thousands
from games.rules.shuffle import Stream

HIGHEST_MAXIMUM = 1_000_000_000_000
MIN_RACERS = 2
MAX_RACERS = 50


class Ending(StrEnum):
    GAVE_UP = "gave_up"
    TIME = "time"


class GuessState(NamedTuple):
    maximum: int
    secret: int
    guesses: tuple[int, ...] = ()
    ended: Ending | None = None

    @property
    def solved(self) -> bool:
        return self.guesses[-1:] == (self.secret,)

    @property
    def is_over(self) -> bool:
        return self.solved or self.ended is not None

    def ranges(self) -> list[tuple[int, int]]:
        """The lowest and highest number still possible: at the start, then after each guess."""
        low, high = 1, self.maximum
        found = [(low, high)]
        for number in self.guesses:
            if number <= self.secret:
                low = max(low, number + (number != self.secret))
            if number >= self.secret:
                high = min(high, number - (number != self.secret))
            found.append((low, high))
        return found


def par(maximum: int) -> int:
    """The most tries that halving the range can need."""
    return maximum.bit_length()


def check_maximum(maximum: int) -> None:
    if maximum <= 0:
        raise Refusal("The maximum number should be greater than zero.")
    if maximum > HIGHEST_MAXIMUM:
        raise Refusal(
            "The maximum number can be at most %(most)s.", most=Thousands(HIGHEST_MAXIMUM)
        )


def start(maximum: int, stream: Stream, seats: int) -> list[GuessState]:
    check_maximum(maximum)
    if not 1 <= seats <= MAX_RACERS:
        raise Refusal(
            "A guess game has 1 to %(most)s seats, not %(seats)s.", most=MAX_RACERS, seats=seats
        )
    return [GuessState(maximum, 1 + stream.below(maximum)) for _ in range(seats)]


def guess(guesser: GuessState, *numbers: int) -> GuessState:
    if (numbers and guesser.is_over) or guesser.secret in numbers[:-1]:
        raise Refusal("That game is already over, so it takes no more guesses.")
    return GuessState(guesser.maximum, guesser.secret, guesser.guesses + numbers, guesser.ended)


def stop(guesser: GuessState, ending: Ending) -> GuessState:
    if guesser.is_over:
        raise Refusal("That game is already over, so it cannot be ended again.")
    return guesser._replace(ended=ending)


def result(guessers: list[GuessState]) -> dict[str, Any]:
    """The `result` of a round record."""
    return {
        "seats": [
            {"secret": guesser.secret, "tries": len(guesser.guesses), "solved": guesser.solved}
            for guesser in guessers
        ]
    }
