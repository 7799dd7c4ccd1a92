"""Questions for the calculator, as people type them."""

import re
from io import StringIO

from games.rules.cards import PICTURE_MARKS, SUIT_SIGNS, points, read_face
from games.rules.errors import Refusal
from games.rules.json_file import read_items
from games.rules.presets import PRESETS_BY_KEY
from games.rules.ruleset import Rules, read_rules
from games.rules.typed import quoted

_WORD = r"[^\s,;+\N{FULLWIDTH COMMA}]+"
_SIGN = f"[{SUIT_SIGNS}][{PICTURE_MARKS}]?"
# "K♥" even with no space after it, "♥ K", and "K", "K ♥" or "king of hearts".
_ONE_CARD = re.compile(
    rf"\w+{_SIGN}|{_SIGN} {_WORD}|{_WORD}(?: (?i:of) {_WORD}| {_SIGN}(?!{_WORD}))?"
)


def read_value(card: object) -> int:
    """A card's value from "A", 7, "10", "t", "king", "QH" or "♥Q"."""
    face = read_face(str(card)) if isinstance(card, str | int) else None
    if face is None:
        raise Refusal("%(card)s is not a card. Write A, 2 to 10, T, J, Q or K.", card=quoted(card))
    return points(face)


def split_cards(text: str) -> list[str]:
    """Each card of a list, as it was typed."""
    return _ONE_CARD.findall(" ".join(text.split()))


def read_hand(text: str) -> list[int]:
    """From "A,7" or "a 7"."""
    return [read_value(card) for card in split_cards(text)]


def split_counts(text: str) -> list[str]:
    return re.findall(_WORD, text)


def read_typed_rules(text: str) -> Rules:
    """From a name, or a JSON object as in a round record."""
    if not text.lstrip().startswith("{"):
        return read_named_rules(text)
    first, *rest = read_items(StringIO(text))
    if first.error:
        raise Refusal("The rules cannot be read. %(reason)s", reason=first.error)
    if rest:
        raise Refusal("The rules cannot be read. Give one object only.")
    return read_named_rules(first.value)


def read_named_rules(value: object) -> Rules:
    """The name may be in any case, and a preset's key stands for its rules."""
    if isinstance(value, str) and (preset := PRESETS_BY_KEY.get(value.strip().lower())):
        return preset.rules
    fields = value if isinstance(value, dict) else {"name": value}
    if isinstance(name := fields.get("name"), str):
        fields = {**fields, "name": name.strip().lower()}
    return read_rules(fields)
