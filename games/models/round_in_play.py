"""The JSON that a table keeps about its current round. Its keys are stored, and never change."""

from functools import cached_property
from typing import NamedTuple

import msgspec

from games.rules.round_log import BET, RoundLog


class Entrant(NamedTuple):
    seat_id: int
    player_id: int
    position: int


class RoundInPlay(msgspec.Struct, dict=True, forbid_unknown_fields=True):
    """The round in play, or the last one while it stays on show. It holds the server seed."""

    code: str
    number: int
    started_at: float
    max_bet: int
    entrants: list[Entrant]
    log: RoundLog = msgspec.field(name="script")
    # Seats that have seen a hint for the choice now before them.
    hinted: list[int] = msgspec.field(default_factory=list)
    is_over: bool = False

    def index_of(self, seat_id: int) -> int | None:
        """A table seat's index in the deal, if it is in this round."""
        return self._by_seat.get(seat_id)

    def index_of_player(self, player_id: int) -> int | None:
        return self._by_player.get(player_id)

    def replace_player(self, old_id: int, new_id: int) -> None:
        if (index := self._by_player.pop(old_id, None)) is not None:
            self.entrants[index] = self.entrants[index]._replace(player_id=new_id)
            self._by_player[new_id] = index

    @property
    def last_moved_at(self) -> float:
        return self.log.actions[-1].at if self.log.actions else self.started_at

    def has_open_bet(self, seat_id: int) -> bool:
        index = self.index_of(seat_id)
        if self.is_over or index is None:
            return False
        return any(one.move == BET and one.value for one in self.log.actions_of(index))

    @cached_property
    def _by_seat(self) -> dict[int, int]:
        return {one.seat_id: index for index, one in enumerate(self.entrants)}

    @cached_property
    def _by_player(self) -> dict[int, int]:
        return {one.player_id: index for index, one in enumerate(self.entrants)}
