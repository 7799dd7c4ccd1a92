"""What really ended a game whose number was not found."""

from collections.abc import Sequence

from django.utils.functional import Promise
from django.utils.translation import ngettext_lazy, pgettext_lazy

from games.rules.guess import GuessState
from games.rules.round_log import GUESS, Action, Actor
from games.wording.numbers import number

_WORDS: dict[str, str | Promise] = {
    Actor.PLAYER: pgettext_lazy("how a player's guessing ended", "Gave up"),
    Actor.CLOCK: pgettext_lazy("how a player's guessing ended", "Out of time"),
    Actor.LEAVING: pgettext_lazy("how a player's guessing ended", "Left"),
    Actor.REMOVED: pgettext_lazy("how a player's guessing ended", "Removed by the host"),
    Actor.STAFF: pgettext_lazy("how a player's guessing ended", "Removed by the site's staff"),
    Actor.CLOSED: pgettext_lazy("how a player's guessing ended", "Race closed"),
    Actor.STOPPED: pgettext_lazy("how a player's guessing ended", "Stopped by the host"),
}
_SUMMARIES = {
    # Translators: it follows a player's name.
    Actor.PLAYER: ngettext_lazy(
        "Gave up after %(tries)s try. The number was %(number)s",
        "Gave up after %(tries)s tries. The number was %(number)s",
        "tries",
    ),
    # Translators: it follows a player's name.
    Actor.CLOCK: ngettext_lazy(
        "Out of time after %(tries)s try. The number was %(number)s",
        "Out of time after %(tries)s tries. The number was %(number)s",
        "tries",
    ),
    # Translators: it follows a player's name.
    Actor.LEAVING: ngettext_lazy(
        "Left after %(tries)s try. The number was %(number)s",
        "Left after %(tries)s tries. The number was %(number)s",
        "tries",
    ),
    # Translators: it follows a player's name.
    Actor.REMOVED: ngettext_lazy(
        "Removed by the host after %(tries)s try. The number was %(number)s",
        "Removed by the host after %(tries)s tries. The number was %(number)s",
        "tries",
    ),
    # Translators: it follows a player's name.
    Actor.STAFF: ngettext_lazy(
        "Removed by the site's staff after %(tries)s try. The number was %(number)s",
        "Removed by the site's staff after %(tries)s tries. The number was %(number)s",
        "tries",
    ),
    # Translators: it follows a player's name.
    Actor.CLOSED: ngettext_lazy(
        "Race closed after %(tries)s try. The number was %(number)s",
        "Race closed after %(tries)s tries. The number was %(number)s",
        "tries",
    ),
    # Translators: it follows a player's name.
    Actor.STOPPED: ngettext_lazy(
        "Stopped by the host after %(tries)s try. The number was %(number)s",
        "Stopped by the host after %(tries)s tries. The number was %(number)s",
        "tries",
    ),
}


def ending_in_words(actions: Sequence[Action]) -> str:
    """From one seat's actions. Empty if it is still guessing, or found its number."""
    return str(_WORDS[_cause(actions)]) if actions and actions[-1].move != GUESS else ""


def ending_in_full(guesser: GuessState, actions: Sequence[Action]) -> str:
    blanks = {"tries": len(guesser.guesses), "number": number(guesser.secret)}
    return _SUMMARIES[_cause(actions)] % blanks


def _cause(actions: Sequence[Action]) -> Actor:
    by = Actor(actions[-1].by)
    return Actor.STOPPED if by is Actor.HOST else by
