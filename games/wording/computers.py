"""What the computer players are called."""

from collections.abc import Sequence

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.rules.computers import Style

_NAMES: dict[str, str | Promise] = {
    Style.CHART: gettext_lazy("By the chart"),
    Style.DEALER: gettext_lazy("Copies the dealer"),
    Style.NEVER_BUST: gettext_lazy("Never busts"),
    Style.HALVES: gettext_lazy("Halves it"),
    Style.ROUGHLY_HALVES: gettext_lazy("Roughly halves it"),
    Style.ANYWHERE: gettext_lazy("Guesses anywhere"),
}
_HOW_IT_PLAYS: dict[str, str | Promise] = {
    Style.CHART: gettext_lazy("It always makes the move that the strategy chart gives."),
    Style.DEALER: gettext_lazy("It takes cards up to 17, just as the dealer must."),
    Style.NEVER_BUST: gettext_lazy("It never takes a card that could put it over 21."),
    Style.HALVES: gettext_lazy("It always guesses the middle of what is left."),
    Style.ROUGHLY_HALVES: gettext_lazy("It guesses somewhere near the middle of what is left."),
    Style.ANYWHERE: gettext_lazy("It guesses any number that is still possible."),
}


def how_it_plays(style: str) -> str:
    return str(_HOW_IT_PLAYS[style])


def short_name(style: str, number: int = 1) -> str:
    """A table's second player of one style has the number 2."""
    return str(_NAMES[style]) if number == 1 else f"{_NAMES[style]} {number}"


def marked_name(style: str, number: int = 1) -> str:
    return _("%(name)s (computer)") % {"name": short_name(style, number)}


def names_by_index(styles: Sequence[str]) -> dict[int, str]:
    """Names the computer players of a round. A person's seat has no style, and is left out."""
    return {
        index: marked_name(style, styles[: index + 1].count(style))
        for index, style in enumerate(styles)
        if style
    }
