"""Places and ties."""

from collections.abc import Mapping
from typing import Any, TypeVar

Key = TypeVar("Key")


def places_by(scores: Mapping[Key, Any]) -> dict[Key, int]:
    """The lowest score comes first, in the result too. Equal scores share a place."""
    first_with: dict[Any, int] = {}
    ranked = enumerate(sorted(scores, key=scores.__getitem__), 1)
    return {key: first_with.setdefault(scores[key], place) for place, key in ranked}


def place_in_words(place: int, *, is_shared: bool) -> str:
    is_teen = place % 100 in (11, 12, 13)
    ending = "th" if is_teen else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{'joint ' * is_shared}{place}{ending}"
