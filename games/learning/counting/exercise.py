"""What each exercise of the course must provide, and what it gives its pages."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext as _

from games.blackjack.buttons import MoveButton
from games.blackjack.hands import HandContext, SeatContext
from games.learning.counting.forms import ExerciseForm
from games.rules.cards import Card
from games.rules.errors import Refusal
from games.rules.typed import quoted
from games.wording.numbers import (
    percent,
    read_integer,
)

# One go at an exercise, as JSON. It always has the "settings" that it was started with,
# and they have the player's "count".
Run = dict[str, Any]
# A form's fields.
Sent = Mapping[str, Any]

# More than any shoe can count.
LARGEST_COUNT = 999


class Result(NamedTuple):
    right: int
    asked: int
    # For a deck.
    seconds: int = 0

    @property
    def merit(self) -> tuple[float, int]:
        return self.right / self.asked, -self.seconds


class Felt(NamedTuple):
    rules: list[str]
    dealer: HandContext | None
    seats: list[SeatContext]


class Tray(NamedTuple):
    cards: int
    size: int

    @property
    def spoken(self) -> str:
        """As much as the eye is given."""
        share = percent(round(20 * self.cards / self.size) / 20)
        return _("The discard tray is about %(share)s full.") % {"share": share}


@dataclass(slots=True)
class Prompt:
    """All that may be seen of a run that is under way."""

    status: str
    progress: str = ""
    spoken: str = ""
    # On the last answer. `mark` is "right", "wrong" or empty.
    remark: str = ""
    mark: str = ""
    reminder: str = ""

    felt: Felt | None = None
    tray: Tray | None = None
    figures: Sequence[tuple[str, str]] = ()
    # Groups of cards, and the time for each card. With 0 they are all laid out.
    flashes: Sequence[Sequence[Card]] = ()
    card_ms: int = 0

    # The controls, of which there is one kind: moves, values with their labels, a box's label,
    # or the label of the button that goes on.
    moves: Sequence[MoveButton] = ()
    choices: Sequence[tuple[str, str]] = ()
    box: str = ""
    onward: str = ""


class Grade(NamedTuple):
    title: str
    score: str
    advice: str


class Summary(NamedTuple):
    """Of a run that is over."""

    headline: str
    notes: Sequence[str] = ()
    held_back: Sequence[Card] = ()
    grades: Sequence[Grade] = ()
    mistakes: Sequence[str] = ()


class Exercise(ABC):
    # In addresses, in the database and as its lesson's template.
    key: str
    title: str | Promise
    task: str | Promise
    goal: str | Promise
    form: type[ExerciseForm] = ExerciseForm

    @abstractmethod
    def start(self, settings: dict[str, Any]) -> Run: ...

    @abstractmethod
    def prompt(self, run: Run) -> Prompt: ...

    @abstractmethod
    def press(self, run: Run, control: str, sent: Sent) -> Result | None:
        """Changes the run, or refuses. A result ends it."""

    @abstractmethod
    def summary(self, run: Run) -> Summary: ...

    @abstractmethod
    def is_passed(self, recent: Sequence[Result]) -> bool:
        """The newest comes first."""

    def in_words(self, result: Result) -> str:
        return score(result.right, result.asked)


def score(right: int, asked: int) -> str:
    # Translators: a score, such as 9 of 10.
    return _("%(right)s of %(asked)s") % {"right": right, "asked": asked}


def expect_control(control: str, offered: Sequence[str]) -> None:
    if control not in offered:
        raise Refusal("That is not on offer now.")


def read_count(sent: Sent) -> int:
    text = sent.get("answer", "")
    if not text.strip():
        raise Refusal("The count is empty. Enter a whole number, such as 2, 0 or -3.")
    try:
        count = read_integer(text)
    except Refusal:
        raise Refusal(
            "%(typed)s is not a whole number, such as 2, 0 or -3.", typed=quoted(text)
        ) from None
    if abs(count) > LARGEST_COUNT:
        raise Refusal("A count is between -%(most)s and %(most)s.", most=LARGEST_COUNT)
    return count


def read_choice(sent: Sent, choices: Sequence[tuple[str, str]]) -> int:
    answer = sent.get("answer", "")
    if answer not in dict(choices):
        raise Refusal("Choose one of %(choices)s.", choices=", ".join(dict(choices).values()))
    return int(answer)
