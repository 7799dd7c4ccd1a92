from collections.abc import Mapping
from typing import Any

from django.http import QueryDict

from games.common.regions import Regions
from games.guess import controls, dealer, drawing
from games.guess.race import drawing as race_drawing
from games.guess.race.forms import OpenRaceForm
from games.guess.race.pictures import parting_words
from games.guess.state import guessers_of
from games.models import GameKind, Seat, Table
from games.rules.shuffle import read_player_seed
from games.tables.controls import Control
from games.tables.forms import OpeningForm
from games.tables.game import PrivateView, TablePage
from games.tables.pictures import Reply, Viewer
from games.tables.state import TableState


class GuessANumber:
    """A games.tables.game.TableGame: a conversation at one's own table, a race at a shared one."""

    kinds: tuple[str, ...] = (GameKind.GUESS,)
    opening_form: type[OpeningForm] = OpenRaceForm

    advance = staticmethod(dealer.advance)
    own_games = staticmethod(guessers_of)
    parting_words = staticmethod(parting_words)
    time_out = staticmethod(dealer.time_out)

    def first_rules(self, kind: str) -> dict[str, Any]:
        return {"name": kind, "maximum": 0}

    def terms(self, table: Table) -> str:
        return f"Race to {table.rules['maximum']:,}"

    def controls(self, kind: str, is_shared: bool) -> Mapping[str, Control]:
        return controls.IN_A_RACE if is_shared else controls.ALONE

    def time_out_label(self, state: TableState) -> str:
        return "End the race now"

    def clock_label(self, state: TableState) -> str:
        return "The race ends in"

    def why_cannot_sit(self, state: TableState) -> str:
        return "This race has started. You can watch, and join the next one." if state.live else ""

    def sat_down(self, state: TableState, seat: Seat, step: str, seed: str) -> None:
        if step == str(state.round_number):
            seat.seed = read_player_seed(seed)

    def stake(self, state: TableState, index: int) -> int:
        return 0

    def public_view(self, state: TableState) -> Regions:
        return race_drawing.public_view(state) if state.table.is_shared else {}

    def private_view(self, state: TableState, viewer: Viewer, reply: Reply) -> PrivateView:
        view = race_drawing.private_view if state.table.is_shared else drawing.private_view
        return view(state, viewer, reply)

    def page(self, state: TableState, viewer: Viewer, query: QueryDict) -> TablePage:
        return (
            race_drawing.page(state, viewer)
            if state.table.is_shared
            else drawing.page(state, query)
        )
