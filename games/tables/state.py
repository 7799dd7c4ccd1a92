"""A table with its seats and its round, secrets included. Templates never get one."""

from bisect import insort
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple, Protocol, TypeVar, cast

import msgspec
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.common import prepared
from games.common.site import site_settings
from games.models import Player, Seat, Table, TableMember
from games.models.table_json import Computer, RoundInPlay
from games.rooms.admission import may_watch
from games.rooms.state import RoomState
from games.rules.round_log import Actor, RoundLog

T = TypeVar("T")


class TableKey(NamedTuple):
    """A shared table by its code, or a player's own by its game."""

    code: str = ""
    owner_id: int = 0
    game: str = ""

    @classmethod
    def own(cls, player: Player, game: str) -> "TableKey":
        return cls(owner_id=player.pk, game=game)

    @classmethod
    def of(cls, table: Table) -> "TableKey":
        return cls(owner_id=table.owner_id, game=table.game) if table.owner_id else cls(table.code)

    @property
    def which(self) -> dict[str, Any]:
        return {"code": self.code} if self.code else {"owner": self.owner_id, "game": self.game}

    @property
    def tables(self) -> QuerySet[Table]:
        return Table.objects.filter(**self.which, owner__isnull=bool(self.code))


class TableState(RoomState[Table, TableMember]):
    # For someone who may not know who played here.
    hides_names = False

    def __init__(self, table: Table, *, for_update: bool = False) -> None:
        super().__init__(table, for_update=for_update)
        self.table = table
        # The round in play, or else the last one.
        self.round = table.round_in_play
        self.computers = table.computer_players
        # Every writer locks a table's players in the order of their ids.
        seats = prepared.select(Seat, "player", order_by="player", lock=for_update, table=table.pk)
        # The people's seats, in order of position.
        self.seats: list[Seat] = []
        self._by_player: dict[int, Seat] = {}
        for seat in seats:
            self.add_seat(seat)
            self.watch(seat.player)
        self._replays: dict[Callable[[RoundLog], Any], tuple[object, Any]] = {}

    def load_members(self) -> Iterable[TableMember]:
        """At one's own table, the owner's is made on the spot and never saved."""
        if self.table.is_shared:
            return prepared.select(TableMember, table=self.table.pk)
        return [TableMember(player=seat.player, name=seat.player.name) for seat in self.seats]

    def save(self) -> None:
        self.table.play = msgspec.to_builtins(self.round)
        if self.computers.players:
            self.table.computers = msgspec.to_builtins(self.computers)
        super().save()

    @property
    def names(self) -> dict[int, str]:
        """By player id. A name that is hidden has a stand-in, in the viewer's language."""
        return self.once("names", self._names)

    def _names(self) -> dict[int, str]:
        if self.hides_names:
            stand_in = _("Player %(number)s")
            return {pk: stand_in % {"number": number} for number, pk in enumerate(self.members, 1)}
        return {player_id: str(member) for player_id, member in self.members.items()}

    def seen_by(self, player: Player | None, screen_key: str = "") -> "TableState":
        """Once a private table has closed, its names and chat are for its members only."""
        table = self.table
        if not table.closed_at or self.member_of(player) or may_watch(table, player, screen_key):
            return self
        return self._without_names

    @cached_property
    def _without_names(self) -> "TableState":
        state = copy(self)
        state.hides_names, state._worked_out = True, {}
        return state

    def name_at(self, index: int) -> str:
        """Of the player at an index in the round on show, seated or not."""
        assert self.round is not None
        computer = self.computer_at(index)
        return computer.name if computer else self.names[self.round.entrants[index].player_id]

    def computer_at(self, index: int) -> Computer | None:
        """The computer player at an index in the round on show, seated or not."""
        assert self.round is not None
        which = self.round.entrants[index].computer
        return None if which is None else self.computers.players[which]

    @property
    def free_positions(self) -> set[int]:
        taken = {seat.position for seat in self.seats} | self.computers.seated.keys()
        return set(range(self.table.capacity)) - taken

    def add_seat(self, seat: Seat) -> None:
        insort(self.seats, self.watch(seat), key=attrgetter("position"))
        self._by_player[seat.player_id] = seat

    def remove_seat(self, seat: Seat) -> None:
        self.seats.remove(self._by_player.pop(seat.player_id))

    @property
    def live(self) -> RoundInPlay | None:
        """The round in play."""
        return self.round if self.round and not self.round.is_over else None

    @property
    def last(self) -> RoundInPlay | None:
        """The finished round that is on show."""
        return self.round if self.round and self.round.is_over else None

    @property
    def dealer(self) -> "Dealing":
        return DEALERS[self.table.game]

    def replayed(self, replay: Callable[[RoundLog], T]) -> T:
        """The round on show, played through its game's rules. It is kept until its log grows."""
        assert self.round is not None
        kept = self._replays.get(replay)
        if kept is None or kept[0] != (self.round.number, len(self.round.log.actions)):
            self.keep_replay(replay, replay(self.round.log))
        return cast(T, self._replays[replay][1])

    def keep_replay(self, replay: Callable[[RoundLog], T], result: T) -> None:
        """For a caller who knows what `replay` would give now."""
        assert self.round is not None
        self._replays[replay] = (self.round.number, len(self.round.log.actions)), result

    @property
    def round_number(self) -> int:
        """Of the round in play, or else of the next."""
        return self.table.rounds_started + (self.live is None)

    @property
    def round_code(self) -> str:
        """Of the round in play, or else of the next."""
        return self.live.code if self.live else self.table.next_code

    @property
    def max_bet(self) -> int:
        if self.live:
            return self.live.max_bet
        limit = site_settings().table_limit
        return min(limit, self.table.max_bet or limit)

    def seat_of(self, player: Player | None) -> Seat | None:
        return self._by_player.get(player.id) if player else None

    def seat_at(self, index: int) -> Seat:
        """The person's seat behind an index in the round in play."""
        assert self.live is not None
        return self._by_player[self.live.entrants[index].player_id]

    def index_of(self, seat: Seat | None) -> int | None:
        """A seat's index in the round in play."""
        return live.index_of(seat.id) if seat and (live := self.live) else None

    def stake_of(self, seat: Seat) -> int:
        index = self.index_of(seat)
        return seat.bet if index is None else self.dealer.staked(self, index)

    def step_of(self, seat: Seat) -> str:
        """Names the choice now before a seat. Other seats' moves do not change it."""
        index = self.index_of(seat)
        if self.live and index is not None:
            done = 1 + len(self.replayed(RoundLog.by_seat)[index])
        else:
            done = 1 if seat.seed else 0
        return f"{seat.pk}.{self.round_number}.{done}"

    @property
    def table_step(self) -> str:
        """Names the wait that a host may cut short. A computer's move does not change it."""
        if self.live is None:
            return f"{self.round_number}.next"
        log = self.live.log
        unasked = sum(action.by == Actor.COMPUTER for action in log.actions) if log.computers else 0
        return f"{self.round_number}.{len(log.actions) - unasked}"


class Dealing(Protocol):
    """What a table needs of a game to run its rounds. Each game's `dealer` module is one."""

    # The ways in which a computer can play this game.
    COMPUTER_STYLES: Sequence[str]

    def first_rules(self, game: str) -> dict[str, Any]:
        """Of a player's own table."""

    def seat_newcomer(self, state: TableState, seat: Seat, step: str, seed: str) -> None:
        """`step` is the number of the round whose commitment the player was shown."""

    def why_cannot_sit(self, state: TableState) -> str:
        """The game's own reason, if it has one."""

    def advance(self, state: TableState) -> None:
        """Does all that needs nobody's choice."""

    def time_out(self, state: TableState, by: Actor) -> None:
        """Ends the present wait."""

    def staked(self, state: TableState, index: int) -> int:
        """The cents that a seat has on the round in play."""

    def computer_notes(self, rules: dict[str, Any]) -> Mapping[str, str]:
        """What computer players must know under these rules. It is slow: hold no lock."""

    def move_computers(self, state: TableState) -> None:
        """Makes the moves that their pause was for."""


# By game. games.apps fills it in.
DEALERS: dict[str, Dealing] = {}


def load_table(table_key: TableKey) -> TableState:
    return TableState(table_key.tables.get())
