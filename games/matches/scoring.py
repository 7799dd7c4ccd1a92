"""Marks a hand, adds it to its player's score, and hands its mistakes to their practice."""

from collections.abc import Iterable
from typing import NamedTuple

from games.coach.puzzles import OWED_FOR_A_MISTAKE
from games.coach.set_hands import Moves, SetHand, choices, game_after, net_of
from games.models import Match, MatchEntry
from games.models.matches import Attempt, Mark
from games.models.reviews import Total, Weakness

# Sums of the same costs in another order must still tie.
DIGITS = 9


class Score(NamedTuple):
    right: int
    played: int
    given_up: float
    net: int

    @classmethod
    def of(cls, entry: MatchEntry) -> "Score":
        return cls(entry.right, entry.played, entry.given_up, entry.net)

    @classmethod
    def over(cls, attempts: Iterable[Attempt]) -> "Score":
        score = cls(0, 0, 0.0, 0)
        for attempt in attempts:
            score = score.plus(attempt)
        return score

    def plus(self, attempt: Attempt, times: int = 1) -> "Score":
        return Score(
            self.right + times * (attempt.mark is Mark.RIGHT),
            self.played + times * (attempt.mark is not Mark.LATE),
            round(self.given_up + times * attempt.given_up, DIGITS),
            self.net + times * attempt.net,
        )

    @property
    def rank(self) -> tuple[int, int, float]:
        """Lower is better. Winnings have no part in it."""
        return -self.right, -self.played, self.given_up


def marked(hand: SetHand, moves: Moves) -> Attempt:
    """Moves that leave the hand unfinished ran out of time."""
    wrong = {
        index: choice for index, choice in enumerate(choices(hand, moves)) if not choice.is_right
    }
    is_late = game_after(hand, moves).turn is not None
    mark = Mark.LATE if is_late else Mark.WRONG if wrong else Mark.RIGHT
    given_up = round(sum(choice.cost for choice in wrong.values()), DIGITS)
    return Attempt(moves, mark, given_up, net_of(hand, moves), tuple(wrong))


def score_hand(match: Match, entry: MatchEntry, number: int) -> list[Total]:
    """Saves a locked entry. Gives the rows for `add_to_totals`."""
    hand, moves = match.hands[number], (entry.attempt(number) or Attempt()).moves
    attempt = marked(hand, moves)
    entry.store(number, attempt)
    entry.right, entry.played, entry.given_up, entry.net = Score.of(entry).plus(attempt)
    entry.save()
    return [
        Weakness(
            player_id=entry.player_id,
            game=hand.rules.name,
            key=choice.situation.key,
            puzzle=choice.puzzle.to_json(),
            owed=OWED_FOR_A_MISTAKE,
        )
        for choice in choices(hand, moves)
        if not choice.is_right
    ]
