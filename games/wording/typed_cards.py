"""Cards that are typed in the page's language."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

from django.utils.functional import Promise
from django.utils.translation import pgettext_lazy

_RANKS = {
    # Translators: list, with commas, every single word or letter that people type for the card,
    # such as "König, Koenig" or "reina, dama". Case and accents make no difference. English is
    # always read too, so never give A, T, J, Q or K to another card.
    "ace": pgettext_lazy("words typed for a card", "ace"),
    "two": pgettext_lazy("words typed for a card", "two"),
    "three": pgettext_lazy("words typed for a card", "three"),
    "four": pgettext_lazy("words typed for a card", "four"),
    "five": pgettext_lazy("words typed for a card", "five"),
    "six": pgettext_lazy("words typed for a card", "six"),
    "seven": pgettext_lazy("words typed for a card", "seven"),
    "eight": pgettext_lazy("words typed for a card", "eight"),
    "nine": pgettext_lazy("words typed for a card", "nine"),
    "ten": pgettext_lazy("words typed for a card", "ten"),
    "jack": pgettext_lazy("words typed for a card", "jack"),
    "queen": pgettext_lazy("words typed for a card", "queen"),
    "king": pgettext_lazy("words typed for a card", "king"),
}
_SUITS = {
    # Translators: list, with commas, every single word that people type for the suit.
    "clubs": pgettext_lazy("words typed for a suit", "clubs"),
    "diamonds": pgettext_lazy("words typed for a suit", "diamonds"),
    "hearts": pgettext_lazy("words typed for a suit", "hearts"),
    "spades": pgettext_lazy("words typed for a suit", "spades"),
}
# Translators: list, with commas, the words that can join a card to its suit, as in "rey de picas".
_LINKS = {"of": pgettext_lazy("words typed before a suit", "of")}
_SIGNS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}
_WORD = re.compile(r"(\w+)(-?)")
_TWO_WORDS = re.compile(r"\b(\w+)\s+([♣♦♥♠])")


def in_english(text: str) -> str:
    """Gives "king of spades" for "rey de picas", and "♥ queen" for "Herz-Dame".

    Every other word stays as it was typed.
    """
    ranks, links = dict(_local_words(_RANKS)), dict(_local_words(_LINKS))
    # The rules read a suit's sign on either side of its card.
    signs = {word: _SIGNS[suit] for word, suit in _local_words(_SUITS)}
    faces = {**ranks, **{face: face for face in map(str, range(2, 11))}}
    compounds = {suit + face: signs[suit] + faces[face] for suit in signs for face in faces}
    cards = {**compounds, **ranks}
    suits = {sign: suit for suit, sign in _SIGNS.items()}

    def word(found: re.Match[str]) -> str:
        typed, hyphen = found.groups()
        if sign := signs.get(_folded(typed)):
            return f"{sign} " if hyphen else sign
        return cards.get(_folded(typed), typed) + hyphen

    def link(found: re.Match[str]) -> str:
        return f"of {suits[found[2]]}" if _folded(found[1]) in links else found[0]

    return _TWO_WORDS.sub(link, _WORD.sub(word, unicodedata.normalize("NFC", text)))


def _local_words(lists: Mapping[str, str | Promise]) -> Iterator[tuple[str, str]]:
    for english, listed in lists.items():
        for word in re.findall(r"\w+", _folded(str(listed))):
            if word != english:
                yield word, english


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
