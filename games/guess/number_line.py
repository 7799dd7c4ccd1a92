"""A guess game drawn on the numbers from 1 to the maximum. Places are percentages."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.rules.guess import GuessState
from games.wording.numbers import number

NARROWEST = 0.8
MARKS_SHOWN = 40


class NumberLine(NamedTuple):
    maximum: str
    caption: str
    # The range still possible.
    left: str
    width: str
    marks: tuple[str, ...]
    # The guesses joined up, falling from first to last: SVG points in a 100 by 100 box.
    path: str
    is_found: bool


def number_line(guesser: GuessState) -> NumberLine:
    low, high = guesser.ranges()[-1]
    width = max(NARROWEST, 100 * (high - low + 1) / guesser.maximum)
    left = min(100 - width, 100 * (low - 1) / guesser.maximum)
    marks = [_place(guess, guesser.maximum) for guess in guesser.guesses[-MARKS_SHOWN:]]
    if guesser.solved:
        caption = _("Found: %(number)s") % {"number": number(low)}
    elif high > low:
        caption = _("Still possible: %(low)s to %(high)s") % {
            "low": number(low),
            "high": number(high),
        }
    else:
        caption = _("Still possible: %(number)s") % {"number": number(low)}
    return NumberLine(
        maximum=number(guesser.maximum),
        caption=caption,
        left=f"{left:.1f}",
        width=f"{width:.1f}",
        marks=tuple(marks),
        path=" ".join(f"{x},{100 * (i + 1) / len(marks):.0f}" for i, x in enumerate(marks)),
        is_found=guesser.solved,
    )


def _place(guess: int, maximum: int) -> str:
    inside = min(max(guess, 1), maximum)
    return f"{100 * (inside - 0.5) / maximum:.1f}"
