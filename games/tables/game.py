"""What a table needs of a game. games.apps registers each one."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from django.http import QueryDict

from games.common.regions import Regions
from games.models import Seat, Table
from games.rules.round_log import Actor

if TYPE_CHECKING:
    from games.tables.controls import Control
    from games.tables.forms import OpeningForm
    from games.tables.pictures import Reply, Viewer
    from games.tables.state import TableState


class PrivateView(NamedTuple):
    # One that is named as a public region takes its place.
    regions: Regions
    is_my_turn: bool = False
    # What has happened in the round on show that its cards or numbers do not tell.
    story: tuple[str, ...] = ()


class TablePage(NamedTuple):
    # It lays the regions out.
    template: str
    context: dict[str, Any]
    # Any that the address asks for, in place of the usual ones.
    regions: Regions


class TableGame(Protocol):
    kinds: tuple[str, ...]
    # For the lobby.
    opening_form: "type[OpeningForm]"

    def first_rules(self, kind: str) -> dict[str, Any]:
        """Of a player's own table."""

    def terms(self, table: Table) -> str:
        """A few words for the lobby's list."""

    def controls(self, kind: str, is_shared: bool) -> "Mapping[str, Control]":
        """By the name that a form sends as `do`. Any other is refused."""

    def advance(self, state: "TableState") -> None:
        """Does all that needs nobody's choice."""

    def time_out(self, state: "TableState", by: Actor) -> None:
        """Ends the present wait."""

    def time_out_label(self, state: "TableState") -> str:
        """Of the host's button for that."""

    def clock_label(self, state: "TableState") -> str:
        """What the running clock is waiting for."""

    def why_cannot_sit(self, state: "TableState") -> str:
        """The game's own reason, if it has one."""

    def sat_down(self, state: "TableState", seat: Seat, step: str, seed: str) -> None:
        """`step` is the number of the round whose commitment the player was shown."""

    def stake(self, state: "TableState", index: int) -> int:
        """The cents that a seat has on the round in play."""

    def parting_words(self, state: "TableState", index: int) -> str:
        """What became, or will become, of the part in the round on show that a player left."""

    def public_view(self, state: "TableState") -> Regions:
        """Drawn once for each change, with no form. Neither view holds a secret."""

    def private_view(self, state: "TableState", viewer: "Viewer", reply: "Reply") -> PrivateView:
        """Drawn for each viewer who differs, so keep it cheap."""

    def own_games(self, state: "TableState") -> Sequence[object]:
        """By index in the round in play, all that a private view follows from, but for the
        host's. Empty if other seats' moves show in one."""

    def page(self, state: "TableState", viewer: "Viewer", query: QueryDict) -> TablePage:
        """For a browser that opens the table."""


_by_kind: dict[str, TableGame] = {}


def register(game: TableGame) -> None:
    _by_kind.update(dict.fromkeys(game.kinds, game))


def game_for(kind: str) -> TableGame:
    return _by_kind[kind]


def all_games() -> list[TableGame]:
    return list(dict.fromkeys(_by_kind.values()))
