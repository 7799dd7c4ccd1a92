"""Count a deck."""

import random
from collections.abc import Sequence
from typing import Any

from django.utils import timezone

from games.common.fields import PickField
from games.learning.counting.exercise import (
    Exercise,
    Prompt,
    Result,
    Run,
    Sent,
    Summary,
    expect_control,
    read_count,
)
from games.learning.counting.forms import ExerciseForm, system_in
from games.learning.strategy_chart import signed_count
from games.rules.cards import DECK, points

PASSING_SECONDS = 30
PASSING_STREAK = 3


class DeckForm(ExerciseForm):
    seconds = PickField(
        {
            **{n: f"{n} seconds a deck" for n in (60, 45, 30, 20, 15)},
            0: "All laid out, against the clock",
        },
        label="Speed",
    )
    at_once = PickField({1: "One", 2: "Two"}, label="Cards at a time")


class CountADeck(Exercise):
    key = "deck"
    title = "Count a deck"
    task = "Keep the running count as the cards go by."
    goal = f"three right in a row, at {PASSING_SECONDS} seconds a deck or faster"
    form = DeckForm

    def start(self, settings: dict[str, Any]) -> Run:
        cards, held = random.sample(DECK, len(DECK)), random.randint(1, 3)
        return {"shown": cards[held:], "held": cards[:held], "began": timezone.now().timestamp()}

    def prompt(self, run: Run) -> Prompt:
        cards, at_once = run["shown"], run["settings"]["at_once"]
        return Prompt(
            "Count from 0, and then give the running count.",
            flashes=[cards[at : at + at_once] for at in range(0, len(cards), at_once)],
            card_ms=1000 * run["settings"]["seconds"] // len(DECK),
            box="Running count",
        )

    def press(self, run: Run, control: str, sent: Sent) -> Result:
        expect_control(control, ["answer"])
        run["answer"] = read_count(sent)
        # Without a script the cards are all laid out, whatever speed was chosen.
        flashed = run["settings"]["seconds"] if sent.get("flashed") else 0
        run["seconds"] = flashed or max(1, round(timezone.now().timestamp() - run["began"]))
        return Result(int(run["answer"] == _count(run)), 1, run["seconds"])

    def summary(self, run: Run) -> Summary:
        count = _count(run)
        headline = f"Right: {signed_count(count)}, in {run['seconds']} seconds."
        if run["answer"] != count:
            headline = f"The count was {signed_count(count)}, not {signed_count(run['answer'])}."
        note = f"What was held back counts {signed_count(-count)}, which brings the deck to 0."
        return Summary(headline, [note], held_back=run["held"])

    def is_passed(self, recent: Sequence[Result]) -> bool:
        latest = recent[:PASSING_STREAK]
        return sum(one.right for one in latest if one.seconds <= PASSING_SECONDS) == PASSING_STREAK

    def in_words(self, result: Result) -> str:
        return f"{'Right' if result.right else 'Wrong'} in {result.seconds} s"


def _count(run: Run) -> int:
    return system_in(run["settings"]).running_count(map(points, run["shown"]))
