"""A table with its seats and its round, secrets included. Templates never get one."""

from bisect import insort
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar, cast

from django.utils import timezone

from games.common.site import site_settings
from games.models import Player, Seat, Table, TableMember
from games.models.round_in_play import RoundInPlay
from games.models.statements import for_update, select
from games.rooms.screen import opens_screen
from games.rules.round_log import RoundLog
from games.tables.game import TableGame, game_for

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


@dataclass
class TableState:
    table: Table
    # In seat order.
    seats: list[Seat]
    # The round in play, or else the last one.
    round: RoundInPlay | None
    now: datetime = field(default_factory=timezone.now)
    # For someone who may not know who played here.
    hides_names: bool = False
    _replays: dict[Callable[[RoundLog], Any], tuple[object, Any]] = field(default_factory=dict)
    _worked_out: dict[object, Any] = field(default_factory=dict)
    _by_player: dict[int, Seat] = field(init=False)

    def __post_init__(self) -> None:
        self._by_player = {seat.player_id: seat for seat in self.seats}

    @cached_property
    def members(self) -> dict[int, TableMember]:
        """By player id, in order of arrival. At one's own table the owner's is never saved."""
        if self.table.is_shared:
            rest = "FROM games_tablemember WHERE table_id = %s ORDER BY id"
            return {row.player_id: row for (row,) in select((TableMember,), rest, self.table.pk)}
        return {
            seat.player_id: TableMember(player_id=seat.player_id, name=seat.player.name)
            for seat in self.seats
        }

    def note(self, player_id: int, **changes: Any) -> None:
        """Changes what the table remembers of a player."""
        member = self.members[player_id]
        for name, value in changes.items():
            setattr(member, name, value)
        if self.table.is_shared:
            member.save(update_fields=changes)

    @cached_property
    def names(self) -> dict[int, str]:
        """By player id."""
        if self.hides_names:
            return {pk: f"Player {number}" for number, pk in enumerate(self.members, 1)}
        return {pk: str(member) for pk, member in self.members.items()}

    def seen_by(self, player: Player | None, screen_key: str = "") -> "TableState":
        """Once a private table has closed, its names and chat are for its members only."""
        table = self.table
        is_open_to_all = table.is_public or not table.closed_at
        is_member = player is not None and player.pk in self.members
        if is_open_to_all or is_member or opens_screen(table, screen_key):
            return self
        return self._without_names

    @cached_property
    def _without_names(self) -> "TableState":
        return replace(self, hides_names=True, _worked_out={})

    def name_at(self, index: int) -> str:
        """Of the player at an index in the round on show, seated or not."""
        assert self.round is not None
        return self.names[self.round.entrants[index].player_id]

    def add_seat(self, seat: Seat) -> None:
        insort(self.seats, seat, key=lambda one: one.position)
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
    def game(self) -> TableGame:
        return game_for(self.table.game)

    def replayed(self, replay: Callable[[RoundLog], T]) -> T:
        """The round on show, played through its game's rules. Kept until its log grows."""
        assert self.round is not None
        kept = self._replays.get(replay)
        if kept is None or kept[0] != (self.round.number, len(self.round.log.actions)):
            self.keep_replay(replay, replay(self.round.log))
        return cast(T, self._replays[replay][1])

    def keep_replay(self, replay: Callable[[RoundLog], T], result: T) -> None:
        """For a caller who knows what `replay` would give now."""
        assert self.round is not None
        self._replays[replay] = (self.round.number, len(self.round.log.actions)), result

    def once(self, work: "Callable[[TableState], T]") -> T:
        """For drawing, when the state no longer changes: what many viewers need alike."""
        if work not in self._worked_out:
            self._worked_out[work] = work(self)
        return cast(T, self._worked_out[work])

    @cached_property
    def url(self) -> str:
        return self.table.get_absolute_url()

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

    @property
    def is_overdue(self) -> bool:
        return self.table.deadline is not None and self.table.deadline <= self.now

    def seat_of(self, player: Player | None) -> Seat | None:
        return self._by_player.get(player.id) if player else None

    def seat_at(self, index: int) -> Seat:
        """The table seat behind an index in the round in play."""
        assert self.live is not None
        return self._by_player[self.live.entrants[index].player_id]

    def index_of(self, seat: Seat | None) -> int | None:
        """A seat's index in the round in play."""
        return live.index_of(seat.id) if seat and (live := self.live) else None

    def stake_of(self, seat: Seat) -> int:
        index = self.index_of(seat)
        return seat.bet if index is None else self.game.stake(self, index)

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
        """Names the wait that a host may cut short."""
        return f"{self.round_number}.{len(self.live.log.actions) if self.live else 'next'}"


def load_table(table_key: TableKey, *, lock: bool = False) -> TableState:
    """With `lock`, takes the table and then its players in id order, as every writer does."""
    params: tuple[str | int, ...]
    if table_key.code:
        where, params = "code = %s AND owner_id IS NULL", table_key[:1]
    else:
        where, params = "owner_id = %s AND game = %s", table_key[1:]
    table_lock, player_lock = (for_update(Table), for_update(Player)) if lock else ("", "")
    found = select((Table,), f"FROM games_table WHERE {where} {table_lock}", *params, also="play")
    if not found:
        raise Table.DoesNotExist
    [[table, play]] = found
    # A statement of its own: on PostgreSQL, a join would give the seats from before the wait.
    rows = select(
        (Seat, Player),
        "FROM games_seat JOIN games_player ON games_player.id = player_id "
        f"WHERE table_id = %s ORDER BY player_id {player_lock}",
        table.pk,
    )
    for seat, player in rows:
        Seat.player.field.set_cached_value(seat, player)
    seats = sorted((seat for seat, _ in rows), key=attrgetter("position"))
    return TableState(table, seats, RoundInPlay.from_text(play) if play else None)


def kind_at(table_key: TableKey) -> str:
    return table_key.game or _kind_of_shared(table_key.code)


@lru_cache(maxsize=4096)
def _kind_of_shared(code: str) -> str:
    """A table never changes its game."""
    return Table.objects.values_list("game", flat=True).get(code=code, owner=None)
