"""Every template has these filters without loading them."""

from django import template

from games.wording import cards, moves, numbers, rules

register = template.Library()

register.filter(numbers.number)
register.filter(numbers.percent)
register.filter(numbers.dollars)
register.filter(numbers.signed_dollars)
register.filter(numbers.short_dollars)
register.filter(numbers.typed_dollars)
register.filter(moves.move_label)
register.filter(cards.card_name)
register.filter(cards.total_name)
register.filter(cards.decision_name)
register.filter(rules.rules_title)
