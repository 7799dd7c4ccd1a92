"""Read the tray, and divide by what it shows. Decks are counted in halves."""

import random
from typing import Any

from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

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
from games.rules.cards import DECK
from games.wording.numbers import number, signed_count, with_minus

HALF_DECK = len(DECK) // 2


def _decks(decks: int) -> str:
    return ngettext("%(decks)s deck", "%(decks)s decks", decks) % {"decks": decks}


class TrayForm(ExerciseForm):
    decks = PickField({n: lazy(_decks, str)(n) for n in (6, 4, 8)}, label=gettext_lazy("Shoe"))


class ReadTheTray(Quiz):
    """A question is the cards in the tray, and those in the whole shoe."""

    key = "tray"
    title = gettext_lazy("Read the tray")
    task = gettext_lazy("Judge the decks left from the height of the discards.")
    goal = gettext_lazy("To pass: nine of ten within half a deck.")
    form = TrayForm

    def questions(self, settings: dict[str, Any]) -> list[Question]:
        size = settings["decks"] * len(DECK)
        # One from each stretch of the shoe, so that no single answer does well.
        stretch = size * 85 // 100 // self.length
        depths = [stretch * n + random.randint(1, stretch) for n in range(self.length)]
        return [(cards, size) for cards in random.sample(depths, self.length)]

    def ask(self, question: Question) -> Prompt:
        tray = Tray(*question)
        decks = tray.size // len(DECK)
        return Prompt(
            ngettext(
                "The shoe held %(decks)s deck. How many are left in it?",
                "The shoe held %(decks)s decks. How many are left in it?",
                decks,
            )
            % {"decks": decks},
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
        # Translators: each is a number of decks with a fraction, such as 2.25.
        return _("%(played)s decks in the tray leave %(left)s. You said %(said)s.") % {
            "played": number(played, ".2f"),
            "left": number(left, ".2f"),
            "said": _halves(answer),
        }


class TrueCount(Quiz):
    """A question is a running count, and the half decks left."""

    key = "true-count"
    title = gettext_lazy("True count")
    task = gettext_lazy("Divide the running count by the decks left.")
    goal = gettext_lazy("To pass: nine of ten.")

    def questions(self, settings: dict[str, Any]) -> list[Question]:
        # Three are below zero, where rounding down surprises.
        counts = random.sample(range(-12, 0), 3) + random.sample(range(1, 19), self.length - 3)
        random.shuffle(counts)
        return [(running, random.randint(3, 11)) for running in counts]

    def ask(self, question: Question) -> Prompt:
        running, halves = signed_count(question[0]), _halves(question[1])
        return Prompt(
            _("What is the true count, rounded down?"),
            # Translators: the decks are from 1½ to 5½.
            spoken=_("The running count is %(running)s, with %(decks)s decks left.")
            % {"running": running, "decks": halves},
            figures=[(_("Running count"), running), (_("Decks left"), halves)],
            box=_("True count"),
        )

    def read(self, question: Question, control: str, sent: Sent) -> Answer:
        expect_control(control, ["answer"])
        return read_count(sent)

    def is_right(self, question: Question, answer: Answer) -> bool:
        return bool(answer == true_count(question[0], question[1] * HALF_DECK))

    def explain(self, question: Question, answer: Answer) -> str:
        running, halves = question
        count = true_count(running, halves * HALF_DECK)
        if 2 * running % halves:
            # Translators: "over" is "divided by". The decks are from 1½ to 5½.
            sentence = _(
                "%(running)s over %(decks)s decks is %(exact)s, which rounds down to %(count)s. "
                "You said %(said)s."
            )
        else:
            # Translators: "over" is "divided by". The decks are from 1½ to 5½.
            sentence = _("%(running)s over %(decks)s decks is %(count)s. You said %(said)s.")
        return sentence % {
            "running": signed_count(running),
            "decks": _halves(halves),
            "exact": with_minus(number(2 * running / halves, "+.1f")),
            "count": signed_count(count),
            "said": signed_count(answer),
        }


def _halves(halves: int) -> str:
    return f"{halves // 2 or ''}{'½' if halves % 2 else ''}"
