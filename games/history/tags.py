from django import template
from django.utils.translation import gettext as _

from games.common.tags import outcome_words
from games.guess.endings import ending_in_words
from games.models import GameKind, Part
from games.rules.cards import total
from games.rules.hand import Move
from games.wording.numbers import tries_given_up, tries_in_words

register = template.Library()

register.filter(tries_given_up)
register.filter(tries_in_words)


@register.filter
def part_words(part: Part) -> str:
    """The outcome, with what it would otherwise leave unexplained."""
    actions, words = part.round.log.actions_of(part.seat), outcome_words(part.outcome)
    if part.game == GameKind.GUESS:
        return ending_in_words(actions) or words
    if not any(action.move == Move.INSURE for action in actions):
        return words
    if total(part.round.result["dealer"][:2]).points == 21:
        # Translators: the outcome is such as "Win" or "Lose".
        return _("%(outcome)s, insurance paid") % {"outcome": words}
    return _("%(outcome)s, insurance lost") % {"outcome": words}
