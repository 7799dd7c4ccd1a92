"""A guess game's conversation was stored in English. Each line becomes a code and its figure."""

import re
from typing import Any

from django.db import migrations

LINES = {
    "ask_maximum": "Please enter the maximum number you wish to use",
    "ask_guess": r"Guess a number between 1 and (\d+)",
    "ask_again": r'Would you like to play again\? \("YES" or "NO"\)',
    "thinking": r"Ok, I am thinking of a number between 1 and (\d+)\.",
    "too_high": r"Too high\.",
    "too_low": r"Too low\.",
    "got_it": r"You got it in (\d+) tr(?:y|ies)!",
    "gave_up": r"You gave up\. The number was (\d+)\.",
    "thanks": "Thanks for playing!",
    "game_over": r"\*\*\* GAME OVER \*\*\*",
    "too_long": r"Your entry was too long: the most is (\d+) characters\.",
    "not_a_number": r"Your entry was not a number\.",
    "maximum_too_low": r"The maximum number should be greater than zero\.",
    "maximum_too_high": r"The maximum number can be at most (\d[\d,]*)\.",
    "bad_seed": r"A seed is 1 to 64 characters: A to Z, a to z, 0 to 9, _ and -\.",
    "no_tries_left": r"A game has room for (\d[\d,]*) tries\. Give up to see the number\.",
    "empty": r"Your entry seems empty\.",
    "not_yes_or_no": 'Please respond with "YES" or "NO"',
}


def _line(english: str) -> list[Any]:
    """A line that is not known keeps its words."""
    for code, pattern in LINES.items():
        if found := re.fullmatch(pattern, english):
            return [code, int(found[1].replace(",", "")) if found.groups() else ""]
    return ["text", english]


def _exchange(
    asked: str, typed: str | None, replies: list[str], refused: bool = False
) -> list[Any]:
    answer = None if typed is None else ["text", typed]
    return [_line(asked) if asked else None, answer, [_line(reply) for reply in replies], refused]


def turn_talk_into_codes(apps: Any, schema_editor: Any) -> None:
    tables = apps.get_model("games", "Table").objects
    for pk in list(tables.filter(talk__has_key="exchanges").values_list("pk", flat=True)):
        talk = tables.values_list("talk", flat=True).get(pk=pk)
        talk["exchanges"] = [_exchange(*fields) for fields in talk["exchanges"]]
        tables.filter(pk=pk).update(talk=talk)


class Migration(migrations.Migration):
    dependencies = [("games", "0024_class_language")]

    operations = [migrations.RunPython(turn_talk_into_codes)]
