"""Count a deck."""

import random
from collections.abc import Sequence
from typing import Any

from django.utils import timezone
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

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
from games.rules.cards import DECK, points
from games.wording.numbers import signed_count

PASSING_SECONDS = 30
PASSING_STREAK = 3


def _speed(seconds: int) -> str:
    label = ngettext("%(seconds)s second a deck", "%(seconds)s seconds a deck", seconds)
    return label % {"seconds": seconds}


class DeckForm(ExerciseForm):
    seconds = PickField(
        {
            **{n: lazy(_speed, str)(n) for n in (60, 45, 30, 20, 15)},
            0: gettext_lazy("All laid out, against the clock"),
        },
        label=gettext_lazy("Speed"),
    )
    at_once = PickField(
        {1: pgettext_lazy("cards at a time", "One"), 2: pgettext_lazy("cards at a time", "Two")},
        label=gettext_lazy("Cards at a time"),
    )


class CountADeck(Exercise):
    key = "deck"
    title = gettext_lazy("Count a deck")
    task = gettext_lazy("Keep the running count as the cards go by.")
    goal = gettext_lazy("To pass: three right in a row, at 30 seconds a deck or faster.")
    form = DeckForm

    def start(self, settings: dict[str, Any]) -> Run:
        cards, held = random.sample(DECK, len(DECK)), random.randint(1, 3)
        return {"shown": cards[held:], "held": cards[:held], "began": timezone.now().timestamp()}

    def prompt(self, run: Run) -> Prompt:
        cards, at_once = run["shown"], run["settings"]["at_once"]
        return Prompt(
            _("Count from 0, and then give the running count."),
            flashes=[cards[at : at + at_once] for at in range(0, len(cards), at_once)],
            card_ms=1000 * run["settings"]["seconds"] // len(DECK),
            box=_("Running count"),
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
        headline = ngettext(
            "Right: %(count)s, in %(seconds)s second.",
            "Right: %(count)s, in %(seconds)s seconds.",
            run["seconds"],
        ) % {"count": signed_count(count), "seconds": run["seconds"]}
        if run["answer"] != count:
            blanks = {"count": signed_count(count), "said": signed_count(run["answer"])}
            headline = _("The count was %(count)s, not %(said)s.") % blanks
        note = _("What was held back counts %(count)s, which brings the deck to 0.")
        note %= {"count": signed_count(-count)}
        return Summary(headline, [note], held_back=run["held"])

    def is_passed(self, recent: Sequence[Result]) -> bool:
        latest = recent[:PASSING_STREAK]
        return sum(one.right for one in latest if one.seconds <= PASSING_SECONDS) == PASSING_STREAK

    def in_words(self, result: Result) -> str:
        # Translators: an answer, and how many seconds it took.
        verdict = _("Right in %(seconds)s s") if result.right else _("Wrong in %(seconds)s s")
        return verdict % {"seconds": result.seconds}


def _count(run: Run) -> int:
    return system_in(run["settings"]).running_count(map(points, run["shown"]))
