"""Whom a request counts against. The server has already applied a trusted proxy's headers."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple

from django.http import HttpRequest

SESSION_KEY_LENGTH = 32
# For a proxy that forwards something other than an address.
UNKNOWN = IPv4Address(0)


class Caller(NamedTuple):
    network: str
    # Taken from the cookie unchecked, which costs no query. An invented one signs nobody in,
    # and still counts against its network.
    sign_in: str

    @classmethod
    def at(cls, address: str, session_key: str) -> "Caller":
        return cls(_network(address[:64]), session_key[:SESSION_KEY_LENGTH])


def address_of(request: HttpRequest) -> str:
    return str(_parsed(request.META.get("REMOTE_ADDR", "")))


@lru_cache(maxsize=4096)
def _network(text: str) -> str:
    """An IPv6 subscriber holds a whole /64, and can send from any address in it."""
    address = _parsed(text)
    return str(address if address.version == 4 else ip_network((address, 64), strict=False))


def _parsed(text: str) -> IPv4Address | IPv6Address:
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return UNKNOWN
    return getattr(address, "ipv4_mapped", None) or address


class OpenStreams:
    """What is open now. For the event loop only."""

    def __init__(self, *, a_sign_in: int, a_network: int) -> None:
        self.a_sign_in, self.a_network = a_sign_in, a_network
        self._open: Counter[tuple[str, str]] = Counter()

    def __len__(self) -> int:
        return len(self._open)

    def has_room(self, caller: Caller) -> bool:
        if caller.sign_in and self._open["sign-in", caller.sign_in] >= self.a_sign_in:
            return False
        return self._open["network", caller.network] < self.a_network

    @contextmanager
    def held_by(self, caller: Caller) -> Iterator[None]:
        keys = ("sign-in", caller.sign_in), ("network", caller.network)
        self._open.update(keys)
        try:
            yield
        finally:
            self._open.subtract(keys)
            for key in keys:
                if not self._open[key]:
                    del self._open[key]
