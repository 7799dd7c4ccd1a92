"""The JSON that a table keeps about its computer players. Its keys are stored, and never change."""

import msgspec

from games.wording.computers import marked_name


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
