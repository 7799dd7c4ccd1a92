from typing import Any

from django import template

from games.blackjack.card_regions import card_regions

register = template.Library()


@register.inclusion_tag("blackjack/felt.html")
def felt(picture: Any) -> dict[str, Any]:
    """Cards away from a table. `picture` has `dealer`, `rules` and `seats`."""
    regions = card_regions(picture.dealer, picture.rules, picture.seats, is_live=False)
    return {"regions": regions, "many": len(picture.seats) > 1}
