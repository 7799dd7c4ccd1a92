"""What the room layer asks of tables and of matches. games.apps registers one kind for each."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager
from typing import Any, Generic, NamedTuple

from django.db.models import QuerySet

from games.common.language import ENGLISH
from games.models import Player
from games.models.rooms import ClosedBy, Room
from games.rooms.lock import S


class Identity(NamedTuple):
    """What a browser sent as it opened its stream. The key and the token may be empty."""

    session_key: str
    csrf_token: str
    language: str = ENGLISH
    is_screen: bool = False
    screen_key: str = ""


class RoomKind(ABC, Generic[S]):
    """A method that takes a state is called under the room's lock, unless it only reads."""

    state_class: type[S]
    # The room's columns that the clock watches.
    deadlines: tuple[str, ...] = ("deadline",)

    @abstractmethod
    def rooms(self) -> QuerySet[Any]:
        """All that have a link, a clock and a stream."""

    @abstractmethod
    def rooms_of(self, player: Player) -> QuerySet[Any]:
        """Those that the player hosts or is a member of."""

    @abstractmethod
    def changing(self, code: str, *, is_activity: bool = True) -> AbstractContextManager[S]:
        """Locks the room, and applies what time has brought. Only activity keeps a table open."""

    @abstractmethod
    def enter(self, room: Any, player: Player, step: str, seed: str) -> None:
        """Gives the player a seat or an entry."""

    @abstractmethod
    def close(self, state: S, by: ClosedBy) -> None: ...

    @abstractmethod
    def remove(self, state: S, member: Any) -> None: ...

    @abstractmethod
    def withdraw(self, state: S, player: Player, *, is_suspended: bool) -> None:
        """The player cannot come back for now, or ever, so nothing may wait for them."""

    @abstractmethod
    def hand_over(self, state: S, guest: Player, account: Player) -> None:
        """Gives the guest's place to the account that they have signed in to."""

    @abstractmethod
    def fragment(self, state: S, player: Player | None, identity: Identity) -> str:
        """All the room's regions, for a stream."""

    @abstractmethod
    def is_finished(self, state: S) -> bool:
        """Whether its streams have nothing more to wait for."""

    def let_back(self, state: S, member: Any) -> None:
        member.is_removed = False

    def after_rename(self, state: S, member: Any) -> None:
        return

    def note_return(self, code: str, player: Player) -> None:
        """The player has opened a stream."""
        return

    def progress(self, languages: Mapping[str, Collection[str]]) -> dict[str, dict[str, str]]:
        """By code and language, a small region that changes too often to wake the streams for."""
        return {}


KINDS: dict[type[Room], RoomKind[Any]] = {}


def kind_of(room: Room) -> RoomKind[Any]:
    return KINDS[type(room)]
