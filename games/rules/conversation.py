"""The guess game's conversation, in codes. games.guess.lines puts them into words."""

import unicodedata
from enum import StrEnum
from typing import NamedTuple

from games.rules.errors import Refusal
from games.rules.guess import GuessState
from games.rules.typed import plain_entry

_YES = ("yes", "y", "sí", "si", "s", "ja", "j")
_NO = ("no", "n", "nein")


class ConversationStage(StrEnum):
    CHOOSING = "choosing"
    GUESSING = "guessing"
    FINISHED = "finished"
    GAME_OVER = "game_over"


class Said(StrEnum):
    """These are stored, in `Table.talk`."""

    # What the player typed, or an old line that has no code.
    TEXT = "text"
    PRESSED_NO = "pressed_no"

    ASK_MAXIMUM = "ask_maximum"
    ASK_GUESS = "ask_guess"
    ASK_AGAIN = "ask_again"

    THINKING = "thinking"
    TOO_HIGH = "too_high"
    TOO_LOW = "too_low"
    GOT_IT = "got_it"
    GAVE_UP = "gave_up"
    OUT_OF_RACE = "out_of_race"
    THANKS = "thanks"
    GAME_OVER = "game_over"

    TOO_LONG = "too_long"
    NOT_A_NUMBER = "not_a_number"
    MAXIMUM_TOO_LOW = "maximum_too_low"
    MAXIMUM_TOO_HIGH = "maximum_too_high"
    BAD_SEED = "bad_seed"
    NO_TRIES_LEFT = "no_tries_left"
    EMPTY = "empty"
    NOT_YES_OR_NO = "not_yes_or_no"


class Line(NamedTuple):
    said: str
    # The line's one figure, or with Said.TEXT its text.
    blank: int | str = ""


class Exchange(NamedTuple):
    asked: Line | None
    # None when the player gave up instead.
    answer: Line | None
    replies: list[Line]
    refused: bool = False


def question(stage: ConversationStage, maximum: int) -> Line | None:
    return {
        ConversationStage.CHOOSING: Line(Said.ASK_MAXIMUM),
        ConversationStage.GUESSING: Line(Said.ASK_GUESS, maximum),
        ConversationStage.FINISHED: Line(Said.ASK_AGAIN),
    }.get(stage)


def reply(guesser: GuessState, index: int) -> Line:
    """What the game says to the guess at this index."""
    number = guesser.guesses[index]
    if number == guesser.secret:
        return Line(Said.GOT_IT, index + 1)
    return Line(Said.TOO_HIGH if number > guesser.secret else Said.TOO_LOW)


def read_yes_or_no(text: str) -> bool:
    """In English, Spanish or German, whichever the page is in."""
    answer = unicodedata.normalize("NFC", plain_entry(text)).lower()
    if answer not in _YES + _NO:
        raise Refusal('Please respond with "YES" or "NO"')
    return answer in _YES
