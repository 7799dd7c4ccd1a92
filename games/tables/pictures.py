"""What every kind of table shows around its game. Templates get these, never the round."""

from math import ceil
from typing import NamedTuple

from django.utils import timezone

from games.common.site import site_settings
from games.models import Player, Seat, TableMember
from games.models.routes import route
from games.models.statements import execute
from games.rooms.members import MemberLists, member_lists
from games.rooms.names import free_name
from games.tables import night
from games.tables.seating import host_is_away, why_cannot_chat, why_cannot_sit
from games.tables.state import TableState

CHAT_LINES_SHOWN = 30


class Arrival(NamedTuple):
    """What is offered to someone with no seat."""

    is_closed: bool
    is_signed_in: bool
    takes_guests: bool
    why_cannot_sit: str
    round_number: int
    code: str
    # For someone signed out: as they typed it, or a suggestion.
    nickname: str


class Viewer(NamedTuple):
    """Someone looking at a table. Watchers who would see the same are equal."""

    is_signed_in: bool
    # Theirs until its hand is settled, even if they are leaving.
    seat: Seat | None
    # None for someone who is seated.
    arrival: Arrival | None
    is_host: bool
    # What the table remembers of them.
    member: TableMember | None
    # In the round on show, even if they have left.
    deal_index: int | None
    why_cannot_chat: str


class Reply(NamedTuple):
    """What became of the form that the viewer sent."""

    control: str = ""
    error: str = ""
    notice: str = ""
    # The form's fields, when its box should keep what was typed.
    fields: tuple[tuple[str, str], ...] = ()
    is_about_seed: bool = False

    def typed(self, name: str) -> str | None:
        return dict(self.fields).get(name)


NO_REPLY = Reply()


class Status(NamedTuple):
    words: str
    # The cards, for screen readers.
    spoken: str = ""
    # "won" or "lost", once the viewer's hand is settled.
    mood: str = ""


class Wallet(NamedTuple):
    balance: int
    debt: int


class Clock(NamedTuple):
    # What it is waiting for.
    label: str
    full_ms: str
    remaining_ms: str
    remaining_seconds: str


class HostPicture(NamedTuple):
    step: str
    # The label of the button that ends the present wait, if there is one.
    hurry: str
    is_locked: bool
    has_silenced: bool
    # None at a game that has no hints.
    hints_allowed: bool | None


class Facts(NamedTuple):
    host: str
    host_is_away: bool
    is_locked: bool
    # "Round 3 of 10", on a game night.
    progress: str


class ChatLine(NamedTuple):
    player_id: int
    name: str
    text: str


def viewer_of(state: TableState, player: Player | None, nickname: str = "") -> Viewer:
    table, seat = state.table, state.seat_of(player)
    arrival = None
    if seat is None or seat.is_leaving:
        arrival = Arrival(
            table.closed_at is not None,
            player is not None,
            site_settings().guests_open,
            why_cannot_sit(state, player),
            state.round_number,
            table.code,
            "" if player else nickname,
        )
    if player is None:
        return Viewer(False, None, arrival, False, None, None, "")
    return Viewer(
        is_signed_in=True,
        seat=seat,
        arrival=arrival,
        is_host=player.id == table.host_id,
        member=state.members.get(player.id) if table.is_shared else None,
        deal_index=state.round.index_of_player(player.id) if state.round else None,
        why_cannot_chat=why_cannot_chat(state, player) if table.is_shared else "",
    )


def facts_of(state: TableState) -> Facts:
    table, progress = state.table, ""
    if night.is_over(state):
        progress = f"All {table.round_limit} rounds played"
    elif table.round_limit and not table.closed_at:
        progress = f"Round {night.round_of_the_night(state)} of {table.round_limit}"
    is_open = table.closed_at is None
    host = state.names.get(table.host_id or 0, "")
    return Facts(host, is_open and host_is_away(state), is_open and table.is_locked, progress)


def clock_picture(state: TableState) -> Clock | None:
    table = state.table
    if table.deadline is None:
        return None
    seconds = max(0.0, (table.deadline - timezone.now()).total_seconds())
    figures = table.clock_seconds * 1000, round(seconds * 1000), ceil(seconds)
    return Clock(state.game.clock_label(state), *map(str, figures))


def host_picture(state: TableState) -> HostPicture:
    table = state.table
    has_hints = "hints-on" in state.game.controls(table.game, table.is_shared)
    return HostPicture(
        step=state.table_step,
        hurry=state.game.time_out_label(state) if table.deadline else "",
        is_locked=table.is_locked,
        has_silenced=bool(table.silenced_player_ids),
        hints_allowed=table.hints_allowed if has_hints else None,
    )


def members_picture(state: TableState) -> MemberLists:
    """Only someone with a seat can be removed, and nobody is let back in to a closed table."""
    table, members = state.table, state.members
    others = (seat for seat in state.seats if seat.player_id != table.host_id)
    removable = [members[seat.player_id] for seat in others if not seat.is_leaving]
    lists = member_lists(members.values(), removable)
    return lists._replace(removed=()) if table.closed_at else lists


def speakers(state: TableState, lines: tuple[ChatLine, ...]) -> tuple[tuple[str, str], ...]:
    """The id and name of each one that the host could silence."""
    spared = {state.table.host_id, *state.table.silenced_player_ids}
    named = {str(one.player_id): one.name for one in lines if one.player_id not in spared}
    return tuple(sorted(named.items()))


def chat_lines(state: TableState) -> tuple[ChatLine, ...]:
    """Oldest first."""
    newest = execute(
        "SELECT player_id, name, text FROM games_chatmessage "
        "JOIN games_player ON games_player.id = player_id "
        "WHERE table_id = %s ORDER BY games_chatmessage.id DESC LIMIT %s",
        *(state.table.pk, CHAT_LINES_SHOWN),
    )
    names = dict(state.names)
    for pk, name in sorted({(pk, name) for pk, name, _ in newest if pk not in names}):
        names[pk] = free_name(Player(name=name).public_name, names.values())
    return tuple(ChatLine(pk, names[pk], text) for pk, _, text in reversed(newest))


def round_links(code: str) -> dict[str, str]:
    """Of a finished round, if there is one."""
    return {f"{name}_url": route(name, code) for name in ("round", "verdict")} if code else {}


def phase_of(state: TableState) -> str:
    """In the words that a projector's layout goes by."""
    if state.table.closed_at:
        return "ended"
    return "play" if state.live else "reveal" if state.round else "lobby"
