from collections.abc import Mapping

from django.http import QueryDict
from django.utils.translation import gettext as _

from games.common.regions import Regions
from games.guess import regions, services
from games.guess.race import regions as race
from games.guess.race import services as races
from games.guess.race.context import parting_words
from games.guess.race.forms import OpenRaceForm
from games.models import Table
from games.rooms.forms import OpeningForm
from games.rooms.regions import Reply
from games.tables.showing import Control, PrivateView, SubmittedForm, TablePage, Viewer
from games.tables.state import TableState
from games.wording.numbers import number


def _answer(form: SubmittedForm) -> TableState:
    # `reply` comes from the buttons that stand for a typed answer.
    text, is_button = form["reply"] or form["answer"], bool(form["reply"])
    state, taken = services.answer(*form.at, text, form["seed"], is_button=is_button)
    form.keep_typed = not taken
    return state


ALONE: dict[str, Control] = {
    "answer": _answer,
    "give-up": lambda form: services.give_up(*form.at),
}

IN_A_RACE: dict[str, Control] = {
    "answer": lambda form: races.guess(*form.at, form["answer"]),
    "give-up": lambda form: races.give_up(*form.at),
    "rematch": lambda form: races.rematch(*form.at, form["seed"]),
    "start": lambda form: races.start_race(*form.at),
}


class GuessShowing:
    """A games.tables.showing.Showing: a conversation at one's own table, a race at a shared one."""

    opening_form: type[OpeningForm] = OpenRaceForm
    with_computer: Mapping[str, str] = {"clock": "300"}

    parting_words = staticmethod(parting_words)

    def terms(self, table: Table) -> str:
        # Translators: a race to guess a number between 1 and this maximum.
        return _("Race to %(maximum)s") % {"maximum": number(table.rules["maximum"])}

    def controls(self, game: str, is_shared: bool) -> Mapping[str, Control]:
        return IN_A_RACE if is_shared else ALONE

    def wait_labels(self, state: TableState) -> tuple[str, str]:
        # Translators: a countdown follows it.
        return _("The race ends in"), _("End the race now")

    def public_view(self, state: TableState) -> Regions:
        return race.public_view(state) if state.table.is_shared else {}

    def private_view(self, state: TableState, viewer: Viewer, reply: Reply) -> PrivateView:
        view = race.private_view if state.table.is_shared else regions.private_view
        return view(state, viewer, reply)

    def page(self, state: TableState, viewer: Viewer, query: QueryDict) -> TablePage:
        return race.page(state) if state.table.is_shared else regions.page(state, query)
