"""Fills the named blanks of a lesson's sentence, in the viewer's language."""

import re
from collections import ChainMap
from collections.abc import Mapping
from string import Formatter
from typing import Any

from django.utils.functional import Promise, lazy

from games.rules.hand import Move
from games.wording.moves import move_label
from games.wording.numbers import number, percent, with_minus

Text = str | Promise

# A sentence teaches a word by putting it between asterisks.
NEW_WORD = re.compile(r"\*(.+?)\*")

lazy_number = lazy(number, str)


class _LocalFormatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec.endswith("%"):
            return percent(float(value), format_spec.replace("%", "f"))
        if isinstance(value, int | float):
            return number(value, format_spec or ",")
        return format(value, format_spec)


def fill(sentence: Text, *blanks: Mapping[str, Any]) -> str:
    """Every sentence may name a move's button, as {Draw}, {Hold}, {Double} and so on."""
    buttons = {move.name.title(): move_label(move) for move in Move}
    known = ChainMap(buttons, *map(dict, blanks))
    return with_minus(_LocalFormatter().vformat(str(sentence), (), known))
