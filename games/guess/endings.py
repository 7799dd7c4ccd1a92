"""What really ended a game whose number was not found."""

from collections.abc import Sequence

from games.rules.round_log import GUESS, Action, Actor

_WORDS: dict[str, str] = {
    Actor.PLAYER: "Gave up",
    Actor.CLOCK: "Out of time",
    Actor.LEAVING: "Left",
    Actor.REMOVED: "Removed by the host",
    Actor.STAFF: "Removed by the site's staff",
    Actor.CLOSED: "Race closed",
    Actor.HOST: "Stopped by the host",
    Actor.STOPPED: "Stopped by the host",
}


def ending_in_words(actions: Sequence[Action]) -> str:
    """From one seat's actions. Empty if it is still guessing, or found its number."""
    return _WORDS[actions[-1].by] if actions and actions[-1].move != GUESS else ""
