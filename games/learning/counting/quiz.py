"""An exercise of set questions. A right answer brings the next, and a wrong one is explained."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.learning.counting.exercise import (
    Exercise,
    Prompt,
    Result,
    Run,
    Sent,
    Summary,
    expect_control,
)

# Each as JSON.
Question = Any
Answer = Any


class Quiz(Exercise):
    length = 10
    needed = 9

    @abstractmethod
    def questions(self, settings: dict[str, Any]) -> list[Question]: ...

    @abstractmethod
    def ask(self, question: Question) -> Prompt: ...

    @abstractmethod
    def read(self, question: Question, control: str, sent: Sent) -> Answer: ...

    @abstractmethod
    def is_right(self, question: Question, answer: Answer) -> bool: ...

    @abstractmethod
    def explain(self, question: Question, answer: Answer) -> str:
        """Why this answer is wrong."""

    def start(self, settings: dict[str, Any]) -> Run:
        return {"questions": self.questions(settings), "answers": [], "at": 0}

    def prompt(self, run: Run) -> Prompt:
        at, answered = run["at"], _answered(run)
        prompt = self.ask(run["questions"][at])
        # Translators: which question this is, such as 3 of 10.
        prompt.progress = _("%(number)s of %(total)s") % {"number": at + 1, "total": self.length}
        if len(answered) > at:
            prompt.status, prompt.spoken = self.explain(*answered[at]), ""
            prompt.remark, prompt.mark = _("Not quite."), "wrong"
            prompt.onward = _("Next") if at + 1 < self.length else _("See the result")
        elif answered and self.is_right(*answered[-1]):
            # Translators: the number of the last question.
            prompt.remark, prompt.mark = _("Number %(number)s was right.") % {"number": at}, "right"
        return prompt

    def press(self, run: Run, control: str, sent: Sent) -> Result | None:
        question = run["questions"][run["at"]]
        if len(run["answers"]) > run["at"]:
            expect_control(control, ["next"])
        else:
            run["answers"].append(self.read(question, control, sent))
            if not self.is_right(question, run["answers"][-1]):
                return None
        run["at"] += 1
        return self._result(run) if run["at"] == self.length else None

    def summary(self, run: Run) -> Summary:
        result = self._result(run)
        return Summary(
            ngettext("%(right)s of %(asked)s right.", "%(right)s of %(asked)s right.", result.right)
            % result._asdict(),
            mistakes=[self.explain(*one) for one in _answered(run) if not self.is_right(*one)],
        )

    def is_passed(self, recent: Sequence[Result]) -> bool:
        return recent[0].right >= self.needed

    def _result(self, run: Run) -> Result:
        return Result(sum(self.is_right(*one) for one in _answered(run)), self.length)


def _answered(run: Run) -> list[tuple[Question, Answer]]:
    return list(zip(run["questions"], run["answers"], strict=False))
