"""Seats computer players at a locked table, and times their moves."""

from collections import Counter
from datetime import timedelta

from games.models.table_json import Computer
from games.rules.errors import Refusal
from games.tables.state import TableState


def add(state: TableState, style: str = "") -> None:
    """With no style given, it takes the one that the table has fewest of."""
    styles, roster = state.dealer.COMPUTER_STYLES, state.computers
    seated = Counter(computer.style for computer in roster.seated.values())
    style = style or min(styles, key=seated.__getitem__)
    if style not in styles:
        raise Refusal("This game has no such computer player.")
    if not (free := state.free_positions):
        raise Refusal("Every seat is taken.")
    alike = [computer for computer in roster.players if computer.style == style]
    # One that was taken out comes back with its score.
    computer = next((known for known in alike if known.position is None), None)
    if computer is None:
        roster.players.append(computer := Computer(style, len(alike) + 1))
    hands = {entrant.position for entrant in state.round.entrants} if state.round else set()
    computer.position = min(free, key=lambda position: (position in hands, position))
    roster.changes += 1


def unseat(state: TableState, computer: Computer) -> None:
    """A hand that it has in the round in play is still played out."""
    computer.position = None
    state.computers.changes += 1


def make_room(state: TableState) -> None:
    """At a full table, the last computer player gives up its seat."""
    if not state.free_positions:
        seated = state.computers.seated
        unseat(state, seated[max(seated)])


def pause(state: TableState, length: timedelta) -> None:
    """A pause that has already begun runs on."""
    state.table.computer_deadline = state.table.computer_deadline or state.now + length
