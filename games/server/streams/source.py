from collections.abc import Collection, Mapping
from typing import NamedTuple, Protocol, runtime_checkable

from games.server.streams.identity import Identity


class Pictures(NamedTuple):
    version: int
    is_closed: bool
    # Whole HTML on one line. A browser whose sign-in has ended gets none.
    html: dict[Identity, bytes]


class Source(Protocol):
    """Whatever has a code and a rising version can be streamed. Both calls may query."""

    def versions(self, codes: Collection[str]) -> dict[str, int]:
        """An unknown code is left out."""

    def note_present(self, session_keys: Mapping[str, Collection[str]]) -> None:
        """Every few seconds: the sign-ins that hold a stream open, by code."""

    def note_arrival(self, code: str, identity: Identity) -> None:
        """Someone has opened a stream."""

    def draw(self, code: str, identities: Collection[Identity], state: object) -> Pictures:
        """`state` is what the newest change announced, or None."""


@runtime_checkable
class TickingSource(Source, Protocol):
    """One with changes too many and too small to announce, so it is asked once a second."""

    def tick(self, codes: Collection[str]) -> dict[str, tuple[int, str]]:
        """Each one's version, and a small region that is the same for all its viewers."""
