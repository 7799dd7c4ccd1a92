"""The words of the guess game."""

from enum import StrEnum
from typing import NamedTuple

from games.rules.errors import Refusal
from games.rules.guess import Ending, Hunt
from games.rules.typed import plain_entry

TITLE = "*** GUESS A NUMBER : PYTHON ***"
FAREWELL = ("Thanks for playing!", "*** GAME OVER ***")


class Stage(StrEnum):
    CHOOSING = "choosing"
    GUESSING = "guessing"
    FINISHED = "finished"
    GAME_OVER = "game_over"


class Exchange(NamedTuple):
    asked: str
    # None when the player pressed a button instead.
    typed: str | None
    replies: list[str]
    refused: bool = False


def question(stage: Stage, maximum: int) -> str:
    return {
        Stage.CHOOSING: "Please enter the maximum number you wish to use",
        Stage.GUESSING: f"Guess a number between 1 and {maximum}",
        Stage.FINISHED: 'Would you like to play again? ("YES" or "NO")',
        Stage.GAME_OVER: "",
    }[stage]


def thinking_of(maximum: int) -> str:
    return f"Ok, I am thinking of a number between 1 and {maximum}."


def gave_up(hunt: Hunt) -> str:
    why = "Time is up." if hunt.ended is Ending.TIME else "You gave up."
    return f"{why} The number was {hunt.secret}."


def read_yes_or_no(text: str) -> bool:
    answer = plain_entry(text).upper()
    if not answer:
        raise Refusal("Your entry seems empty.")
    if answer not in ("YES", "Y", "NO", "N"):
        raise Refusal('Please respond with "YES" or "NO"')
    return answer.startswith("Y")
