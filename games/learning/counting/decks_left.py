"""Read the tray, and divide by what it shows. Decks are counted in halves."""

import random
from typing import Any

from games.coach.count import true_count
from games.common.fields import PickField
from games.learning.counting.exercise import (
    Prompt,
    Sent,
    Tray,
    expect_control,
    read_choice,
    read_count,
)
from games.learning.counting.forms import ExerciseForm
from games.learning.counting.quiz import Answer, Question, Quiz
from games.learning.strategy_chart import signed_count
from games.rules.cards import DECK

HALF_DECK = len(DECK) // 2


class TrayForm(ExerciseForm):
    decks = PickField({n: f"{n} decks" for n in (6, 4, 8)}, label="Shoe")


class ReadTheTray(Quiz):
    """A question is the cards in the tray, and those in the whole shoe."""

    key = "tray"
    title = "Read the tray"
    task = "Judge the decks left from the height of the discards."
    goal = "nine of ten within half a deck"
    form = TrayForm

    def questions(self, settings: dict[str, Any]) -> list[Question]:
        size = settings["decks"] * len(DECK)
        # One from each stretch of the shoe, so that no single answer does well.
        stretch = size * 85 // 100 // self.length
        depths = [stretch * n + random.randint(1, stretch) for n in range(self.length)]
        return [(cards, size) for cards in random.sample(depths, self.length)]

    def ask(self, question: Question) -> Prompt:
        tray = Tray(*question)
        return Prompt(
            f"The shoe held {tray.size // len(DECK)} decks. How many are left in it?",
            spoken=tray.spoken,
            tray=tray,
            choices=[(str(n), _halves(n)) for n in range(1, tray.size // HALF_DECK + 1)],
        )

    def read(self, question: Question, control: str, sent: Sent) -> Answer:
        expect_control(control, ["answer"])
        return read_choice(sent, self.ask(question).choices)

    def is_right(self, question: Question, answer: Answer) -> bool:
        cards, size = question
        return bool(abs(size - cards - answer * HALF_DECK) <= HALF_DECK)

    def explain(self, question: Question, answer: Answer) -> str:
        cards, size = question
        played, left = cards / len(DECK), (size - cards) / len(DECK)
        return f"{played:.2f} decks in the tray leave {left:.2f}. You said {_halves(answer)}."


class TrueCount(Quiz):
    """A question is a running count, and the half decks left."""

    key = "true-count"
    title = "True count"
    task = "Divide the running count by the decks left."
    goal = "nine of ten"

    def questions(self, settings: dict[str, Any]) -> list[Question]:
        # Three are below zero, where rounding down surprises.
        counts = random.sample(range(-12, 0), 3) + random.sample(range(1, 19), self.length - 3)
        random.shuffle(counts)
        return [(running, random.randint(3, 11)) for running in counts]

    def ask(self, question: Question) -> Prompt:
        running, halves = signed_count(question[0]), _halves(question[1])
        return Prompt(
            "What is the true count, rounded down?",
            spoken=f"The running count is {running}, with {halves} decks left.",
            figures=[("Running count", running), ("Decks left", halves)],
            box="True count",
        )

    def read(self, question: Question, control: str, sent: Sent) -> Answer:
        expect_control(control, ["answer"])
        return read_count(sent)

    def is_right(self, question: Question, answer: Answer) -> bool:
        return bool(answer == true_count(question[0], question[1] * HALF_DECK))

    def explain(self, question: Question, answer: Answer) -> str:
        running, halves = question
        count = true_count(running, halves * HALF_DECK)
        exact = f"{2 * running / halves:+.1f}".replace("-", "\N{MINUS SIGN}")
        rounding = f"{exact}, which rounds down to " if 2 * running % halves else ""
        division = f"{signed_count(running)} over {_halves(halves)} decks"
        return f"{division} is {rounding}{signed_count(count)}. You said {signed_count(answer)}."


def _halves(halves: int) -> str:
    return f"{halves // 2 or ''}{'½' if halves % 2 else ''}"
