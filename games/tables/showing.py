"""What a table's page needs of a game, and what the two hand to each other."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from django.http import QueryDict

from games.common.regions import Regions
from games.models import Player, Seat, Table, TableMember
from games.rooms.forms import OpeningForm
from games.rooms.regions import Reply
from games.tables.state import TableKey, TableState


@dataclass
class SubmittedForm:
    table_key: TableKey
    player: Player
    data: QueryDict
    # It is set when the box should keep what was typed although nothing was raised.
    keep_typed: bool = False
    notice: str = ""

    def __getitem__(self, name: str) -> str:
        return self.data.get(name) or ""

    @property
    def at(self) -> tuple[TableKey, Player, str]:
        return self.table_key, self.player, self["step"]


Control = Callable[[SubmittedForm], TableState]


class Arrival(NamedTuple):
    """What is offered to someone with no seat."""

    is_closed: bool
    is_signed_in: bool
    takes_guests: bool
    has_lobby: bool
    why_cannot_sit: str
    round_number: int
    code: str
    # For someone signed out: as they typed it, or a suggestion.
    nickname: str


class Viewer(NamedTuple):
    """Someone looking at a table. Watchers who would see the same are equal."""

    is_signed_in: bool
    # It is theirs until its hand is settled, even if they are leaving.
    seat: Seat | None
    # None for someone who is seated.
    arrival: Arrival | None
    is_host: bool = False
    member: TableMember | None = None
    # In the round on show, even if they have left.
    deal_index: int | None = None
    why_cannot_chat: str = ""
    sees_chat: bool = False
    # As `Player` has it. It is empty for someone signed out.
    count_system: str = ""


class PrivateView(NamedTuple):
    # One that is named as a public region takes its place.
    regions: Regions
    is_my_turn: bool = False
    # What has happened in the round on show that its cards or numbers do not tell.
    explanations: tuple[str, ...] = ()


class TablePage(NamedTuple):
    # It lays the regions out.
    template: str
    context: dict[str, Any]
    # Any that the address asks for, in place of the usual ones.
    regions: Regions


class Showing(Protocol):
    opening_form: type[OpeningForm]
    # What Play with the computer fills that form in with.
    with_computer: Mapping[str, str]

    def terms(self, table: Table) -> str:
        """A few words for the lobby's list."""

    def controls(self, game: str, is_shared: bool) -> Mapping[str, Control]:
        """By the name that a form sends as `do`. Any other is refused."""

    def wait_labels(self, state: TableState) -> tuple[str, str]:
        """What the running clock waits for, and the host's button that ends the wait."""

    def parting_words(self, state: TableState, index: int) -> str:
        """What became, or will become, of the part in the round on show that a player left."""

    def public_view(self, state: TableState) -> Regions:
        """It is rendered once for each change, and has no form. Neither view holds a secret."""

    def private_view(self, state: TableState, viewer: Viewer, reply: Reply) -> PrivateView:
        """It is rendered for each viewer who differs, so keep it cheap."""

    def page(self, state: TableState, viewer: Viewer, query: QueryDict) -> TablePage:
        """For a browser that opens the table."""


# By game. games.apps fills it in.
SHOWINGS: dict[str, Showing] = {}
