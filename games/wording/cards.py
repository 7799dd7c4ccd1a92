"""Cards, totals, and the kinds of decision."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from games.coach.counts import ACE, value_name
from games.coach.indices.plays import TENS, IndexPlay
from games.rules.cards import BACK, Card, HandTotal
from games.rules.hand import Move
from games.wording.moves import move_label

_RANKS = {
    "A": pgettext_lazy("a card", "Ace"),
    "T": "10",
    "J": pgettext_lazy("a card", "Jack"),
    "Q": pgettext_lazy("a card", "Queen"),
    "K": pgettext_lazy("a card", "King"),
}
_SUITS = {
    "C": pgettext_lazy("a card", "%(rank)s of clubs"),
    "D": pgettext_lazy("a card", "%(rank)s of diamonds"),
    "H": pgettext_lazy("a card", "%(rank)s of hearts"),
    "S": pgettext_lazy("a card", "%(rank)s of spades"),
}


def rank_name(card: Card) -> str:
    return str(_RANKS.get(card[0], card[0]))


def card_name(card: Card) -> str:
    return _("Face-down card") if card == BACK else _SUITS[card[1]] % {"rank": rank_name(card)}


def total_name(total: HandTotal) -> str:
    """Such as "17" or "soft 17"."""
    if total.soft and total.points < 21:
        return _("soft %(total)s") % {"total": total.points}
    return str(total.points)


def a_card_of(value: int) -> str:
    """Such as "a 7" or "an ace"."""
    # Translators: these three follow "against" and "showing". Leave out an article that would vary.
    if value == ACE:
        return pgettext("the dealer's card", "an ace")
    if value == 8:
        return pgettext("the dealer's card", "an 8")
    return pgettext("the dealer's card", "a %(value)s") % {"value": value}


def decision_name(key: str) -> str:
    """From a Situation's key, such as "hard 16 against 10" from "hard:16:10"."""
    if key == "insurance":
        return _("insurance")
    kind, hand, up = key.split(":")
    blanks = {"hand": hand, "up": value_name(int(up))}
    if kind == "hard":
        return _("hard %(hand)s against %(up)s") % blanks
    if kind == "soft":
        return _("soft %(hand)s against %(up)s") % blanks
    if int(hand) == ACE:
        return _("pair of aces against %(up)s") % blanks
    return _("pair of %(hand)ss against %(up)s") % blanks


def play_name(play: IndexPlay) -> str:
    """Such as "Hold 16 against 10"."""
    blanks = {"move": move_label(play.move), "hand": play.hand, "up": value_name(play.up)}
    if play.move is Move.INSURE:
        return blanks["move"]
    if play.hand == TENS:
        # Translators: an index play. The move is a button's label, and tens are a pair of them.
        return _("%(move)s tens against %(up)s") % blanks
    # Translators: an index play. The move is a button's label, and the hand is such as 16 or A,8.
    return _("%(move)s %(hand)s against %(up)s") % blanks
