"""The words of the guess game."""

from enum import StrEnum

from games.rules.errors import Refusal
from games.rules.typed import plain_entry

TITLE = "*** GUESS A NUMBER : PYTHON ***"
FAREWELL = ("Thanks for playing!", "*** GAME OVER ***")


class Stage(StrEnum):
    CHOOSING = "choosing"
    GUESSING = "guessing"
    FINISHED = "finished"
    GAME_OVER = "game_over"


def question(stage: Stage, maximum: int) -> str:
    return {
        Stage.CHOOSING: "Please enter the maximum number you wish to use",
        Stage.GUESSING: f"Guess a number between 1 and {maximum}",
        Stage.FINISHED: 'Would you like to play again? ("YES" or "NO")',
        Stage.GAME_OVER: "",
    }[stage]


def thinking_of(maximum: int) -> str:
    return f"Ok, I am thinking of a number between 1 and {maximum}."


def gave_up(secret: int) -> str:
    return f"You gave up. The number was {secret}."


def read_yes_or_no(text: str) -> bool:
    answer = plain_entry(text).upper()
    if not answer:
        raise Refusal("Your entry seems empty.")
    if answer not in ("YES", "Y", "NO", "N"):
        raise Refusal('Please respond with "YES" or "NO"')
    return answer.startswith("Y")
