"""One moment in a room."""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from django.db.models import Model
from django.utils import timezone
from django.utils.translation import get_language

from games.common import prepared
from games.models import Player
from games.models.rooms import Member, Room

R = TypeVar("R", bound=Room)
M = TypeVar("M", bound=Member)
Row = TypeVar("Row", bound=Model)
T = TypeVar("T")


class RoomState(Generic[R, M]):
    """Under the room's lock, whatever is assigned to the room or to a row in here is saved."""

    def __init__(self, room: R, *, for_update: bool = False) -> None:
        self.room, self.for_update, self.now = room, for_update, timezone.now()
        self._watched: list[tuple[Model, str]] = []
        self._worked_out: dict[Hashable, Any] = {}

    def load_members(self) -> Iterable[M]:
        raise NotImplementedError

    @cached_property
    def members(self) -> dict[int, M]:
        """By player id, in order of arrival, with those who were removed."""
        return {member.player_id: self.watch(member) for member in self.load_members()}

    def member_of(self, player: Player | None) -> M | None:
        return self.members.get(player.pk) if player else None

    def watch(self, row: Row) -> Row:
        """From now on, `save` saves the row if it has changed."""
        if self.for_update:
            self._watched.append((row, _fingerprint(row)))
        return row

    def save_rows(self) -> None:
        watched, self._watched = self._watched, []
        for row, before in watched:
            # A row that has been deleted has no id.
            if row.pk is not None and _fingerprint(row) != before:
                prepared.save(row)
            self.watch(row)

    def save(self) -> None:
        prepared.save(self.room)
        self.save_rows()

    def once(self, key: Hashable, work: Callable[[], T]) -> T:
        """For rendering, when the state no longer changes: what many viewers need alike."""
        key = key, get_language()
        if key not in self._worked_out:
            self._worked_out[key] = work()
        return cast(T, self._worked_out[key])

    @cached_property
    def url(self) -> str:
        return self.room.get_absolute_url()


def _fingerprint(row: Model) -> str:
    """It is text, so that a change inside a JSON value shows too."""
    return repr([getattr(row, field.attname) for field in row._meta.concrete_fields])
