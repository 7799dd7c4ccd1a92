"""The conversation's lines, in the viewer's language."""

from typing import Any

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from games.rules.conversation import Exchange, Line, Said
from games.wording.numbers import number

# Translators: PYTHON is the programming language.
TITLE = gettext_lazy("*** GUESS A NUMBER : PYTHON ***")

_WORDS: dict[str, str | Promise] = {
    Said.PRESSED_NO: pgettext_lazy("an answer", "NO"),
    Said.ASK_MAXIMUM: gettext_lazy("Please enter the maximum number you wish to use"),
    Said.ASK_GUESS: gettext_lazy("Guess a number between 1 and %(number)s"),
    # Translators: the game takes YES, SÍ, JA, NO and NEIN. See games/rules/conversation.py.
    Said.ASK_AGAIN: gettext_lazy('Would you like to play again? ("YES" or "NO")'),
    Said.THINKING: gettext_lazy("Ok, I am thinking of a number between 1 and %(number)s."),
    # Translators: of a number that was guessed.
    Said.TOO_HIGH: gettext_lazy("Too high."),
    # Translators: of a number that was guessed.
    Said.TOO_LOW: gettext_lazy("Too low."),
    Said.GAVE_UP: gettext_lazy("You gave up. The number was %(number)s."),
    Said.OUT_OF_RACE: gettext_lazy("You are out of this race. The numbers are shown at the end."),
    Said.THANKS: gettext_lazy("Thanks for playing!"),
    Said.GAME_OVER: gettext_lazy("*** GAME OVER ***"),
    Said.TOO_LONG: gettext_lazy("Your entry was too long: the most is %(most)s characters."),
    Said.NOT_A_NUMBER: gettext_lazy("Your entry was not a number."),
    Said.MAXIMUM_TOO_LOW: gettext_lazy("The maximum number should be greater than zero."),
    Said.MAXIMUM_TOO_HIGH: gettext_lazy("The maximum number can be at most %(most)s."),
    Said.BAD_SEED: gettext_lazy("A seed is 1 to 64 characters: A to Z, a to z, 0 to 9, _ and -."),
    Said.NO_TRIES_LEFT: gettext_lazy(
        "A game has room for %(most)s tries. Give up to see the number."
    ),
    Said.EMPTY: gettext_lazy("Your entry seems empty."),
    Said.NOT_YES_OR_NO: gettext_lazy('Please respond with "YES" or "NO"'),
}


def line_in_words(line: Line | None) -> str:
    if line is None:
        return ""
    said, blank = line
    if said == Said.TEXT:
        return str(blank)
    if isinstance(blank, str):
        return str(_WORDS[said])
    if said == Said.GOT_IT:
        got_it = ngettext("You got it in %(tries)s try!", "You got it in %(tries)s tries!", blank)
        return got_it % {"tries": blank}
    # A limit has separators. A number of the game is written as one would type it.
    return str(_WORDS[said]) % {"most": number(blank), "number": blank}


def range_in_words(maximum: int) -> str:
    # Translators: the range in which the secret number lies.
    return _("1 to %(maximum)s") % {"maximum": number(maximum)}


def exchange_in_words(exchange: Exchange) -> list[Any]:
    """For a player's export."""
    asked, answer, replies, refused = exchange
    answered = line_in_words(answer) if answer else None
    return [line_in_words(asked), answered, list(map(line_in_words, replies)), refused]
