"""Places and ties."""

from collections.abc import Mapping
from typing import Any, TypeVar

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

Key = TypeVar("Key")


def places_by(scores: Mapping[Key, Any]) -> dict[Key, int]:
    """The lowest score comes first, in the result too. Equal scores share a place."""
    first_with: dict[Any, int] = {}
    ranked = enumerate(sorted(scores, key=scores.__getitem__), 1)
    return {key: first_with.setdefault(scores[key], place) for place, key in ranked}


def place_in_words(place: int, *, is_shared: bool) -> str:
    ordinal = _ordinal(place) % {"place": place}
    # Translators: a place that is shared, as in "You are joint 2nd of 5". It must suit any gender.
    return _("joint %(place)s") % {"place": ordinal} if is_shared else ordinal


def _ordinal(place: int) -> str:
    match 0 if place % 100 in (11, 12, 13) else place % 10:
        case 1:
            # Translators: only English needs four of these. All can be "%(place)s." or the like.
            return pgettext("a place: 1st, 21st", "%(place)sst")
        case 2:
            return pgettext("a place: 2nd, 22nd", "%(place)snd")
        case 3:
            return pgettext("a place: 3rd, 23rd", "%(place)srd")
    return pgettext("a place: 4th, 11th", "%(place)sth")
