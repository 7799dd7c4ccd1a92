"""A step, and the kinds that ask one question.

An answer is a short code. `given` is the right answers so far, as some steps take several.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.course.figures import Figures
from games.course.scene import Diagram, Scene, ShownCard, ShownHand, shown_cards
from games.course.sentences import Text, fill
from games.course.typed import read_chance, read_number
from games.rules.cards import BACK, Card, total
from games.rules.errors import Refusal
from games.wording.cards import rank_name
from games.wording.numbers import number, percent, with_minus

Given = Sequence[str]

# 60% passes for 8/13, and the next thirteenth is far outside it.
CLOSE_ENOUGH = Fraction(2, 100)
# The options for a question whose answer is `Figures.winner`.
WHO_WINS = {
    "you": pgettext_lazy("who wins", "You"),
    "dealer": pgettext_lazy("who wins", "The dealer"),
    "tie": pgettext_lazy("who wins", "A tie"),
}
YES_OR_NO = {True: _("Yes"), False: _("No")}


class Choice(NamedTuple):
    code: str
    label: str
    shortcut: str


@dataclass(frozen=True, kw_only=True)
class Step(ABC):
    # The template that takes the answer.
    control: ClassVar[str]
    # The first words after a right answer, a miss and a second miss. They may name the {answer}.
    verdicts: ClassVar[dict[str, Text]] = {
        "right": _("Right!"),
        "wrong": _("Not quite."),
        # Translators: a number, a list of cards, or a button's label.
        "shown": _("The answer is: {answer}."),
    }

    say: Text
    # These follow a wrong answer and the right one.
    hint: Text
    why: Text
    mine: str = ""
    dealer: str = ""
    # For a step where adding up is the exercise.
    hides_totals: bool = False
    diagram: Callable[[Figures], Diagram] | None = None
    # Gives any blanks that are not about the cards.
    more_blanks: Callable[[], Mapping[str, Any]] = dict

    @abstractmethod
    def read(self, sent: list[str], given: Given) -> str:
        """Refuses what is no answer at all."""

    @abstractmethod
    def right_answer(self, given: Given) -> str: ...

    def is_right(self, answer: str, given: Given) -> bool:
        return answer == self.right_answer(given)

    def is_solved(self, given: Given) -> bool:
        return bool(given)

    def label(self, answer: str) -> str:
        return answer

    def choices(self, given: Given) -> list[Choice]:
        return []

    def prompt(self, given: Given) -> str:
        return self.fill(self.say, ())

    def fault(self, answer: str, given: Given) -> str:
        return self.fill(self.hint, given)

    def explanation(self, given: Given) -> str:
        return self.fill(self.why, ())

    def figures(self, given: Given = ()) -> Figures:
        return Figures(tuple(self.mine.split()), tuple(self.dealer.split()))

    def fill(self, sentence: Text, given: Given, **blanks: object) -> str:
        return fill(sentence, blanks, {"hand": self.figures(given)}, self.more_blanks())

    def scene(self, given: Given) -> Scene:
        hand = self.figures()

        def shown(cards: tuple[Card, ...]) -> ShownHand:
            if len(cards) == 1:
                return ShownHand(shown_cards((*cards, BACK), (*cards, BACK) if given else ()))
            has_total = bool(given) or not self.hides_totals
            points = str(total(cards).points) if has_total else ""
            return ShownHand(shown_cards(cards, cards if given else ()), points)

        return Scene(
            dealer=shown(hand.dealer) if hand.dealer else None,
            hands=[shown(hand.cards)] if hand.cards else [],
            diagram=self.diagram(hand) if self.diagram else None,
        )


@dataclass(frozen=True, kw_only=True)
class TypeNumber(Step):
    control = "number"
    # Translators: the wrong number that was typed, as in "Not 13."
    verdicts = {**Step.verdicts, "wrong": _("Not {answer}.")}

    answer: Callable[[Figures], int | Fraction]

    def read(self, sent: list[str], given: Given) -> str:
        return str(read_number(only(sent)))

    def right_answer(self, given: Given) -> str:
        return str(self.answer(self.figures()))

    def label(self, answer: str) -> str:
        return with_minus(number(float(Fraction(answer)), ",g"))


@dataclass(frozen=True, kw_only=True)
class TypeChance(TypeNumber):
    control = "chance"

    def read(self, sent: list[str], given: Given) -> str:
        return str(read_chance(only(sent)))

    def is_right(self, answer: str, given: Given) -> bool:
        return abs(Fraction(answer) - Fraction(self.right_answer(given))) <= CLOSE_ENOUGH

    def label(self, answer: str) -> str:
        return percent(float(Fraction(answer)))


@dataclass(frozen=True, kw_only=True)
class Choose(Step):
    control = "choices"

    # The labels, by what `answer` would give if they were right.
    options: Mapping[Any, Text]
    answer: Callable[[Figures], object]

    def choices(self, given: Given) -> list[Choice]:
        return [
            Choice(str(value).lower(), self.fill(label, ()), str(place))
            for place, (value, label) in enumerate(self.options.items(), start=1)
        ]

    def read(self, sent: list[str], given: Given) -> str:
        return read_choice(sent, self.choices(given))

    def right_answer(self, given: Given) -> str:
        return str(self.answer(self.figures())).lower()

    def label(self, answer: str) -> str:
        return next(choice.label for choice in self.choices(()) if choice.code == answer)


@dataclass(frozen=True, kw_only=True)
class TapCards(Step):
    """`hint` is about a card that was left out, and `extra` about one that does not belong.

    Both may name the {card}, its {caption}, and the hand {after} taking it.
    """

    control = "cards"

    row: str
    belongs: Callable[[Figures, Card], bool]
    extra: Text
    caption: Callable[[Card], str] = lambda card: ""

    def cards(self, lit: str) -> list[ShownCard]:
        return [
            ShownCard(card, is_lit=card in lit.split(), caption=self.caption(card))
            for card in self.row.split()
        ]

    def read(self, sent: list[str], given: Given) -> str:
        tapped = set(" ".join(sent).split())
        if not tapped or not tapped <= set(self.row.split()):
            # Translators: Check is the button that sends an answer.
            raise Refusal("Tap at least one of the cards, then press Check.")
        return " ".join(card for card in self.row.split() if card in tapped)

    def right_answer(self, given: Given) -> str:
        return " ".join(card for card in self.row.split() if self.belongs(self.figures(), card))

    def label(self, answer: str) -> str:
        return ", ".join(rank_name(card) for card in answer.split())

    def fault(self, answer: str, given: Given) -> str:
        tapped, right = answer.split(), self.right_answer(given).split()
        extras = [card for card in tapped if card not in right]
        card = (extras or [card for card in right if card not in tapped])[0]
        after = self.figures().taking(card)
        blanks = {"card": rank_name(card), "caption": self.caption(card), "after": after}
        return self.fill(self.extra if extras else self.hint, given, **blanks)

    def scene(self, given: Given) -> Scene:
        return super().scene(given)._replace(row=self.cards(given[0]) if given else ())


def only(sent: list[str]) -> str:
    return sent[0] if len(sent) == 1 else ""


def read_choice(sent: list[str], choices: list[Choice]) -> str:
    if only(sent) not in [choice.code for choice in choices]:
        raise Refusal("Press one of the buttons to answer.")
    return only(sent)
