"""Plays any lesson. It stores nothing: each press turns one run into the next."""

from typing import Any, NamedTuple

from games.common.errors import Stale
from games.course.lesson import Lesson
from games.rules.errors import Refusal

# A first answer from someone signed out is named apart, so that the rate limits can tell.
BEGIN, ANSWER, CONTINUE, AGAIN = "begin", "answer", "continue", "again"


class Run(NamedTuple):
    """One go through a lesson. The names of these fields are stored."""

    step: int = 0
    # The right answers to this step so far.
    given: tuple[str, ...] = ()
    # The wrong answer to the question now asked, if there has been one.
    miss: str = ""
    # Whether the last of `given` was shown, after a second miss.
    was_shown: bool = False
    # How many of the lesson's questions were missed.
    slips: int = 0

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Run":
        return cls(**{**stored, "given": tuple(stored.get("given", ()))})

    @property
    def stars(self) -> int:
        return 3 if self.slips == 0 else 2 if self.slips <= 2 else 1

    def has_finished(self, lesson: Lesson) -> bool:
        return self.step == len(lesson.steps)


def press(lesson: Lesson, run: Run, control: str, sent: list[str]) -> Run:
    if run.has_finished(lesson):
        _expect(control, AGAIN)
        return Run()
    step = lesson.steps[run.step]
    if step.is_solved(run.given):
        _expect(control, CONTINUE)
        return Run(step=run.step + 1, slips=run.slips)
    _expect(control, ANSWER, BEGIN)
    answer = step.read(sent, run.given)
    if step.is_right(answer, run.given):
        return run._replace(given=(*run.given, answer), miss="", was_shown=False)
    if not run.miss:
        return run._replace(miss=answer, was_shown=False, slips=run.slips + 1)
    return run._replace(given=(*run.given, step.right_answer(run.given)), miss="", was_shown=True)


def checked_run(lesson: Lesson, stored: dict[str, Any]) -> Run | None:
    """None if the lesson could not have led to it: it is damaged, or the lesson has changed."""
    try:
        run = Run.from_json(stored)
        return run if _is_possible(lesson, run) else None
    except (Refusal, TypeError, ValueError, ArithmeticError):
        return None


def _is_possible(lesson: Lesson, run: Run) -> bool:
    if run.step not in range(len(lesson.steps) + 1) or run.slips < 0:
        return False
    if run.has_finished(lesson):
        return True
    step = lesson.steps[run.step]
    for count, answer in enumerate(run.given):
        if step.is_solved(run.given[:count]) or not step.is_right(answer, run.given[:count]):
            return False
    return not run.miss or not (step.is_solved(run.given) or step.is_right(run.miss, run.given))


def _expect(control: str, *offered: str) -> None:
    if control not in offered:
        raise Stale
