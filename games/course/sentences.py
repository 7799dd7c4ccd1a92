"""Fills the named blanks of a lesson's sentence."""

import re
from collections import ChainMap
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from django.utils.text import capfirst

from games.rules.hand import Move
from games.rules.words import words

# A sentence teaches a word by putting it between asterisks.
NEW_WORD = re.compile(r"\*(.+?)\*")


def fill(sentence: str, *blanks: Mapping[str, Any]) -> str:
    """Every sentence may use the viewer's words for moves, and {Draw} and {Hold} for buttons."""
    move_words = {**asdict(words()), "Draw": Move.DRAW.label, "Hold": Move.HOLD.label}
    text = sentence.format_map(ChainMap(move_words, *map(dict, blanks)))
    return capfirst(re.sub(r"-(?=\d)", "\N{MINUS SIGN}", text))
