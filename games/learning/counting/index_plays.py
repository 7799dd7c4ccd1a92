"""Index plays: a hand, and a true count near its index."""

import random
from itertools import combinations_with_replacement, cycle, islice
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.coach.cells import puzzle_of
from games.coach.count import SYSTEMS
from games.coach.counts import VALUES, hard_hands
from games.coach.indices.plays import IndexList, IndexPlay, pair_row, total_row
from games.coach.indices.ranking import index_list
from games.coach.puzzles import Puzzle
from games.learning.counting.exercise import Felt, Prompt, Sent, expect_control
from games.learning.counting.forms import ExerciseRulesForm, rules_in, system_in
from games.learning.counting.quiz import Answer, Question, Quiz
from games.learning.practice.context import puzzle_context
from games.rules.blackjack import moves_for
from games.rules.hand import Move
from games.wording.cards import play_name
from games.wording.moves import move_label
from games.wording.numbers import signed_count


class IndexPlays(Quiz):
    """A question is a puzzle, a true count, and the key of the count that it is in."""

    key = "index-plays"
    title = gettext_lazy("Index plays")
    task = gettext_lazy("Leave the chart when the true count says so.")
    goal = gettext_lazy("To pass: nineteen of twenty.")
    form = ExerciseRulesForm
    length = 20
    needed = 19

    def questions(self, settings: dict[str, Any]) -> list[Question]:
        # As many below their index as at it or above, so that no habit passes.
        offsets = random.sample([-2, -1, 0, 1] * (self.length // 4), self.length)
        listed = index_list(rules_in(settings), system_in(settings))
        # Some rules allow fewer plays than there are questions.
        plays = islice(cycle(random.sample(listed.plays, len(listed.plays))), self.length)
        return [
            (_puzzle_for(listed, play).to_json(), play.from_count + offset, listed.system.key)
            for play, offset in zip(plays, offsets, strict=True)
        ]

    def ask(self, question: Question) -> Prompt:
        blanks = {"count": signed_count(question[1])}
        shown = puzzle_context(
            Puzzle.from_json(question[0]), note=_("true count %(count)s") % blanks
        )
        told = _("The true count is %(count)s.") % blanks
        return Prompt(
            f"{told} {shown.status}",
            spoken=shown.spoken,
            felt=Felt(shown.rules, shown.dealer, shown.seats),
            moves=shown.moves,
        )

    def read(self, question: Question, control: str, sent: Sent) -> Answer:
        expect_control(control, Puzzle.from_json(question[0]).moves)
        return control

    def is_right(self, question: Question, answer: Answer) -> bool:
        return bool(answer == _play(question).at(question[1]))

    def explain(self, question: Question, answer: Answer) -> str:
        play, count = _play(question), question[1]
        # Translators: "Hold 16 against 10 from 0, so at +1: Hold, not Draw Card." The index and
        # the count are true counts.
        return _("%(play)s from %(index)s, so at %(count)s: %(right)s, not %(chosen)s.") % {
            "play": play_name(play),
            "index": signed_count(play.from_count),
            "count": signed_count(count),
            "right": move_label(play.at(count)),
            "chosen": move_label(answer),
        }


def _play(question: Question) -> IndexPlay:
    puzzle, system = Puzzle.from_json(question[0]), SYSTEMS[question[2]]
    faced = puzzle.situation
    play = index_list(puzzle.rules, system).play_for(faced.hand, faced.up, puzzle.moves)
    assert play
    return play


def _puzzle_for(listed: IndexList, play: IndexPlay) -> Puzzle:
    rules = listed.rules

    def decided_by_it(cards: int) -> list[tuple[int, ...]]:
        return [
            hand
            for hand in combinations_with_replacement(VALUES, cards)
            if play.hand in (pair_row(hand), total_row(hand))
            and listed.play_for(hand, play.up, moves_for(rules, hand, 1, play.up)) == play
        ]

    if play.move is Move.INSURE:
        hands = hard_hands(random.randint(12, 19))
    else:
        # Where two cards would surrender, it takes three.
        hands = decided_by_it(2) or decided_by_it(3)
    puzzle = puzzle_of(rules, random.choice(hands), play.up, random.randrange)
    return puzzle._replace(is_insurance=play.move is Move.INSURE)
