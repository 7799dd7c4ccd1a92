"""Renders the dealer's cards and the seats: for a table, a match or a lesson."""

from collections.abc import Sequence

from django.utils.safestring import SafeString, mark_safe

from games.blackjack.hands import HandContext, SeatContext
from games.common.regions import Regions, render_region


def card_regions(
    dealer: HandContext | None, rules: Sequence[str], seats: Sequence[SeatContext], *, is_live: bool
) -> Regions:
    """Only a live table's hands are marked data-hand."""
    return {
        "dealer": render_region("blackjack/dealer.html", hand=dealer, is_live=is_live),
        "printed": render_region("blackjack/printed.html", rules=tuple(rules)),
        "seats": seats_region(seats, is_live),
    }


def seats_region(seats: Sequence[SeatContext], is_live: bool) -> SafeString:
    rendered = (render_region("blackjack/seat.html", seat=seat, is_live=is_live) for seat in seats)
    return mark_safe("".join(rendered))
