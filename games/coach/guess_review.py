"""How well a game of guess a number was played."""

from fractions import Fraction
from typing import NamedTuple

from games.rules.guess import GuessState, par


def fewest_tries(count: int) -> int:
    """Best play's tries, summed over each of `count` possible secrets."""
    digits = count.bit_length()
    return digits * (count + 1) - (1 << digits) + 1


class Guess(NamedTuple):
    number: int
    # The range that was still possible before it.
    low: int
    high: int
    # The share of that range that it ruled out. The right guess leaves nothing to search: 1.
    ruled_out: float

    @property
    def is_wasted(self) -> bool:
        """Its answer was already known."""
        return not self.low <= self.number <= self.high

    @property
    def given_up(self) -> Fraction:
        """How many more tries it leads to than the best guess, on average."""
        if self.is_wasted:
            return Fraction(1)
        count = self.high - self.low + 1
        afterwards = fewest_tries(self.number - self.low) + fewest_tries(self.high - self.number)
        return 1 + Fraction(afterwards - fewest_tries(count), count)

    @property
    def middle(self) -> int:
        """The guess that halves the range."""
        return (self.low + self.high) // 2


class GuessReview(NamedTuple):
    guesses: tuple[Guess, ...]
    solved: bool
    par: int
    # Best play's tries, on average.
    average: Fraction

    @property
    def tries(self) -> int:
        return len(self.guesses)

    @property
    def wasted(self) -> int:
        return sum(guess.is_wasted for guess in self.guesses)

    @property
    def given_up(self) -> Fraction:
        return sum((guess.given_up for guess in self.guesses), Fraction(0))

    @property
    def luck(self) -> Fraction:
        """Of a solved game, in tries. Below 0 is lucky."""
        return self.tries - self.average - self.given_up

    @property
    def over_par(self) -> int | None:
        """Negative when under par. None if the number was not found."""
        return self.tries - self.par if self.solved else None


def review_guesses(guesser: GuessState) -> GuessReview:
    ranges = guesser.ranges()
    guesses = []
    for index, number in enumerate(guesser.guesses):
        (low, high), (next_low, next_high) = ranges[index : index + 2]
        before = high - low + 1
        after = 0 if number == guesser.secret else next_high - next_low + 1
        guesses.append(Guess(number, low, high, (before - after) / before))
    average = Fraction(fewest_tries(guesser.maximum), guesser.maximum)
    return GuessReview(tuple(guesses), guesser.solved, par(guesser.maximum), average)
