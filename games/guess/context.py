"""One player's guess game, alone or in a race."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.guess.lines import line_in_words
from games.rules.conversation import Exchange
from games.rules.guess import GuessState, par
from games.wording.numbers import number, tries_in_words

GAME, YOU, REFUSAL = "game", "you", "refusal"
# More than par can take, and few enough that an answer stays small.
EXCHANGES_SHOWN = 45
QUICK_MAXIMA = (10, 100, 1000)
NARROWEST = 0.8
MARKS_SHOWN = 40


class NumberLine(NamedTuple):
    """The game, on the numbers from 1 to the maximum. Places are percentages."""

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


class Progress(NamedTuple):
    line: NumberLine
    tries: str
    par: str


class Talk(NamedTuple):
    # Who speaks, and what they say.
    lines: tuple[tuple[str, str], ...]
    has_earlier: bool


def progress_of(guesser: GuessState) -> Progress:
    tries = tries_in_words(len(guesser.guesses))
    return Progress(number_line(guesser), tries, str(par(guesser.maximum)))


def opening_talk(question: str) -> Talk:
    return Talk(((GAME, question),), has_earlier=False)


def talk_of(exchanges: Sequence[Exchange], most: int = EXCHANGES_SHOWN) -> Talk:
    lines, last_asked = [], None
    for asked, answer, replies, refused in exchanges[-most:]:
        if asked and asked != last_asked:
            lines.append((GAME, line_in_words(last_asked := asked)))
        if answer:
            # Translators: it stands for an answer that was sent empty.
            lines.append((YOU, line_in_words(answer) or _("(nothing)")))
        lines += [(REFUSAL if refused else GAME, line_in_words(reply)) for reply in replies]
    return Talk(tuple(lines), has_earlier=len(exchanges) > most)
