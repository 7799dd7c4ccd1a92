"""Marks the answers that take too long for a request's thread, wherever they are asked for."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

# A server sets this to a function that calls `function(*args)` in its worker.
elsewhere: Callable[..., Any] | None = None


def costly(kept: int) -> Callable[[F], F]:
    """As `lru_cache`, but a server has its worker find each answer. Arguments go by position."""

    def decorate(function: F) -> F:
        @lru_cache(maxsize=kept)
        @wraps(function)
        def answer(*args: object) -> object:
            return elsewhere(answer, *args) if elsewhere else function(*args)

        return cast(F, answer)

    return decorate
