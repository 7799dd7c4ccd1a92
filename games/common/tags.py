"""Tags and filters that every template has without loading them."""

from collections.abc import Iterable
from functools import cache

from django import template
from django.forms.utils import flatatt
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import capfirst
from django.utils.translation import get_language, pgettext_lazy

from games.wording import moves, numbers, rules
from games.wording.cards import card_name, decision_name, total_name

register = template.Library()

_OUTCOMES = {
    # Translators: these stand in a list, whose first letter is then made a capital.
    "win": pgettext_lazy("how a hand or a game ended", "win"),
    "lose": pgettext_lazy("how a hand or a game ended", "lose"),
    "push": pgettext_lazy("how a hand or a game ended", "push"),
    "bust": pgettext_lazy("how a hand or a game ended", "bust"),
    "blackjack": pgettext_lazy("how a hand or a game ended", "blackjack"),
    "surrender": pgettext_lazy("how a hand or a game ended", "surrender"),
    "sat_out": pgettext_lazy("how a hand or a game ended", "sat out"),
    "solved": pgettext_lazy("how a hand or a game ended", "solved"),
    "gave_up": pgettext_lazy("how a hand or a game ended", "gave up"),
    "time": pgettext_lazy("how a hand or a game ended", "out of time"),
    "closed": pgettext_lazy("how a hand or a game ended", "closed"),
    "stopped": pgettext_lazy("how a hand or a game ended", "stopped"),
    "removed": pgettext_lazy("how a hand or a game ended", "removed"),
}


register.filter(numbers.number)
register.filter(numbers.percent)
register.filter(numbers.dollars)
register.filter(numbers.signed_dollars)
register.filter(numbers.short_dollars)
register.filter(numbers.typed_dollars)
register.filter(moves.move_label)
register.filter(card_name)
register.filter(total_name)
register.filter(decision_name)
register.filter(rules.rules_title)


@register.filter
def card_images(cards: Iterable[str]) -> SafeString:
    return mark_safe("".join(_card_image(card, get_language()) for card in cards))


@register.filter
def sign_class(cents: int) -> str:
    return "gain" if cents > 0 else "loss" if cents < 0 else ""


@register.filter
def outcome_words(outcome: str) -> str:
    """The admin also gives it codes that no player sees, which are spelled out as they are."""
    names = (str(_OUTCOMES.get(code, code.replace("_", " "))) for code in outcome.split())
    return str(capfirst(", ".join(names)))


@register.simple_tag(takes_context=True)
def control(context: template.Context, name: str, step: str = "") -> SafeString:
    """A form's hidden fields: which control it is, and which step it answers."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="do" value="{}"><input type="hidden" name="step" value="{}">',
        context.get("csrf_token", ""),
        name,
        step,
    )


@cache
def _card_image(card: str, _language: str) -> str:
    return render_to_string("common/card.html", {"card": card, "name": card_name(card)}).strip()


@register.simple_block_tag(takes_context=True)
def form(
    context: template.Context, content: str, url: str, name: str, step: str = "", **more: object
) -> SafeString:
    """A control's form, which htmx sends. `hx_swap` gives hx-swap. Empty ones are left out."""
    attributes = {key.replace("_", "-"): value for key, value in more.items() if value}
    return format_html(
        '<form method="post" action="{0}" hx-post="{0}"{1}>{2}{3}</form>',
        *(url, flatatt(attributes), control(context, name, step), content),
    )
