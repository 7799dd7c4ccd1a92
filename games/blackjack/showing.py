from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.blackjack import context, explanations, regions
from games.blackjack.controls import controls_at
from games.blackjack.forms import OpenTableForm
from games.models import GameKind, Table
from games.rooms.forms import OpeningForm


class BlackjackShowing:
    """Classic and Casino, as a games.tables.showing.Showing."""

    opening_form: type[OpeningForm] = OpenTableForm
    # The clock is the longest, so that a beginner has time to think.
    with_computer: Mapping[str, str] = {"rounds": "5", "clock": "300"}

    controls = staticmethod(controls_at)
    wait_labels = staticmethod(context.wait_labels)
    parting_words = staticmethod(explanations.parting_words)
    public_view = staticmethod(regions.public_view)
    private_view = staticmethod(regions.private_view)
    page = staticmethod(regions.page)

    def terms(self, table: Table) -> str:
        terms = [_("Casino") if table.game == GameKind.CASINO else _("Classic")]
        if count := table.round_limit:
            terms.append(ngettext("%(count)s round", "%(count)s rounds", count) % {"count": count})
        # Translators: the seconds that a player has for a turn.
        terms.append(_("%(seconds)s s clock") % {"seconds": table.clock_seconds})
        return " · ".join(terms)
