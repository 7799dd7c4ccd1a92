"""A guess game's part of a table's state."""

from typing import Any

import msgspec

from games.rules.conversation import ConversationStage, Exchange
from games.rules.guess import GuessState
from games.rules.round_log import RoundLog
from games.tables.state import TableState


def guessers_of(state: TableState) -> list[GuessState]:
    """Each seat's game in the round on show, secret included."""
    return state.replayed(RoundLog.guessers)


def ready_count(state: TableState) -> int:
    """Counts those who would be in the next race. Computer players never race without a person."""
    people = sum(bool(seat.seed) for seat in state.seats)
    return people + len(state.computers.seated) if people else 0


def stage_of(state: TableState) -> ConversationStage:
    """Where the conversation stands at one's own table."""
    return ConversationStage((state.table.talk or {}).get("stage", ConversationStage.CHOOSING))


def exchanges_of(state: TableState) -> list[Exchange]:
    return read_exchanges((state.table.talk or {}).get("exchanges", []))


def read_exchanges(stored: list[Any]) -> list[Exchange]:
    return msgspec.convert(stored, list[Exchange])


def conversation_step(state: TableState, seat_step: str) -> str:
    """Between rounds a seat's step stands still, while the conversation moves on."""
    return f"{seat_step}.{stage_of(state)}"
