"""One player's guess game, alone or in a race."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.guess.lines import line_in_words
from games.guess.number_line import NumberLine, number_line
from games.rules.conversation import Exchange
from games.rules.guess import GuessState, par
from games.wording.guess import tries_in_words

GAME, YOU, REFUSAL = "game", "you", "refusal"
# More than par can take, and few enough that an answer stays small.
EXCHANGES_SHOWN = 45
QUICK_MAXIMA = (10, 100, 1000)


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
