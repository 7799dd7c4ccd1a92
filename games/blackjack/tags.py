from typing import Any

from django import template

from games.blackjack.card_regions import card_regions

register = template.Library()


@register.inclusion_tag("blackjack/felt.html")
def felt(cards: Any) -> dict[str, Any]:
    """Cards away from a table. `cards` has `dealer`, `rules` and `seats`."""
    regions = card_regions(cards.dealer, cards.rules, cards.seats, is_live=False)
    return {"regions": regions, "many": len(cards.seats) > 1}
