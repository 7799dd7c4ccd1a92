"""Turns a table's form into a call to a service. The hidden field `do` names the control."""

from collections.abc import Callable
from dataclasses import dataclass

from django.http import QueryDict

from games.models import Player
from games.rules.errors import Refusal
from games.tables import chat, host, services
from games.tables.game import game_for
from games.tables.state import TableKey, TableState, kind_at


@dataclass
class SubmittedForm:
    table_key: TableKey
    player: Player
    data: QueryDict
    # Set when the box should keep what was typed although nothing was raised.
    keep_typed: bool = False
    notice: str = ""

    def __getitem__(self, name: str) -> str:
        return self.data.get(name) or ""

    @property
    def at(self) -> tuple[TableKey, Player, str]:
        return self.table_key, self.player, self["step"]

    @property
    def about_member(self) -> tuple[TableKey, Player, str]:
        return self.table_key, self.player, self["member"]


Control = Callable[[SubmittedForm], TableState]


def _sit_down(form: SubmittedForm) -> TableState:
    state = services.sit_down(*form.at, form["seed"])
    seat = state.seat_of(form.player)
    # A browser takes an answer with no notice to mean that its seed was accepted.
    if form["seed"] and seat and not seat.seed:
        form.notice = "You have a seat, and have yet to join a round."
    return state


AT_EVERY_TABLE: dict[str, Control] = {"leave": lambda form: services.leave(*form.at)}

AT_SHARED_TABLES: dict[str, Control] = {
    **AT_EVERY_TABLE,
    "sit": _sit_down,
    "say": lambda form: chat.say(form.table_key, form.player, form["text"], form["key"]),
    "hurry": lambda form: host.hurry(*form.at),
    "remove": lambda form: host.remove_player(*form.about_member),
    "let-back": lambda form: host.let_back(*form.about_member),
    "rename": lambda form: host.rename(*form.about_member, form["new_name"]),
    "hide-name": lambda form: host.set_name_hidden(*form.about_member, True),
    "show-name": lambda form: host.set_name_hidden(*form.about_member, False),
    "silence": lambda form: host.silence(form.table_key, form.player, form["speaker"]),
    "let-speak": lambda form: host.let_speak(form.table_key, form.player),
    "lock": lambda form: host.set_locked(form.table_key, form.player, True),
    "unlock": lambda form: host.set_locked(form.table_key, form.player, False),
    "close": lambda form: host.close(form.table_key, form.player),
}


def submit(form: SubmittedForm) -> TableState:
    name, is_shared, kind = form["do"], bool(form.table_key.code), kind_at(form.table_key)
    tables_own = AT_SHARED_TABLES if is_shared else AT_EVERY_TABLE
    control = tables_own.get(name) or game_for(kind).controls(kind, is_shared).get(name)
    if control is None:
        raise Refusal("This table has no such control.")
    return control(form)
