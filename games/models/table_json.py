"""The JSON that a table keeps about its round and its computers. Its keys must never change."""

from typing import NamedTuple

import msgspec

from games.rules.round_log import BET, RoundLog
from games.wording.computers import marked_name


class Entrant(NamedTuple):
    # Both are 0 for a computer player.
    seat_id: int
    player_id: int
    position: int
    # A computer player's index among its table's.
    computer: int | None = None


class RoundInPlay(msgspec.Struct, forbid_unknown_fields=True):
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
        ids = [entrant.seat_id for entrant in self.entrants]
        return ids.index(seat_id) if seat_id in ids else None

    def index_of_player(self, player_id: int) -> int | None:
        ids = [entrant.player_id for entrant in self.entrants]
        return ids.index(player_id) if player_id in ids else None

    def replace_player(self, old_id: int, new_id: int) -> None:
        if (index := self.index_of_player(old_id)) is not None:
            self.entrants[index] = self.entrants[index]._replace(player_id=new_id)

    @property
    def last_moved_at(self) -> float:
        return self.log.actions[-1].at if self.log.actions else self.started_at

    def has_open_bet(self, seat_id: int) -> bool:
        index = self.index_of(seat_id)
        if self.is_over or index is None:
            return False
        return any(action.move == BET and action.value for action in self.log.actions_of(index))


class Computer(msgspec.Struct, forbid_unknown_fields=True):
    """It has no Player, Seat or Part, so nothing that counts people or money can find it."""

    style: str
    # It counts from 1, among the table's players of the same style.
    number: int
    # It is None once the computer has given up its seat.
    position: int | None = None
    # The score: the cents that it would have won, and its rounds.
    net: int = 0
    rounds: int = 0

    @property
    def name(self) -> str:
        return marked_name(self.style, self.number)


class Computers(msgspec.Struct, forbid_unknown_fields=True):
    # None is ever deleted, as a round names a computer by its index here.
    players: list[Computer] = msgspec.field(default_factory=list)
    # How often one has come or gone. It is the step of the host's forms.
    changes: int = 0
    # What the game has worked out for them in advance, such as a strategy chart.
    notes: dict[str, str] = msgspec.field(default_factory=dict)

    @property
    def seated(self) -> dict[int, Computer]:
        """By position."""
        return {player.position: player for player in self.players if player.position is not None}
