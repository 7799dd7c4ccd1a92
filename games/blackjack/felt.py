"""Draws the dealer's cards and the seats: for a table, a match or a lesson."""

from collections.abc import Sequence
from functools import lru_cache

from django.utils.safestring import SafeString, mark_safe

from games.blackjack.hands import HandPicture, SeatPicture
from games.common.regions import Regions, draw, draw_around
from games.common.tags import card_images


def felt_regions(
    dealer: HandPicture | None, rules: Sequence[str], seats: Sequence[SeatPicture], *, is_live: bool
) -> Regions:
    """Only a live table's hands are marked data-hand."""
    return {
        "dealer": _dealer(dealer, is_live),
        "printed": draw("blackjack/printed.html", rules=tuple(rules)),
        "seats": seats_region(seats, is_live),
    }


def seats_region(seats: Sequence[SeatPicture], is_live: bool) -> SafeString:
    return mark_safe("".join(_seat(one, is_live) for one in seats))


def _dealer(hand: HandPicture | None, is_live: bool) -> SafeString:
    if hand is None:
        return draw("blackjack/dealer.html")
    cards = {"cards": card_images(hand.cards)}
    return draw_around(cards, "blackjack/dealer.html", total=hand.total, is_live=is_live)


@lru_cache(maxsize=512)
def _seat(seat: SeatPicture, is_live: bool) -> SafeString:
    """Kept whole too, as everyone at a table sees the same seats."""
    hands = [
        draw_around(
            {"cards": card_images(hand.cards)},
            "blackjack/hand.html",
            hand=hand._replace(cards=()),
            is_mine=seat.is_mine,
            is_live=is_live,
        )
        for hand in seat.hands
    ]
    return draw_around(
        {"hands": mark_safe("".join(hands))},
        "blackjack/seat.html",
        seat=seat._replace(hands=()),
        hand_count=len(hands),
    )
