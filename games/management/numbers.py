from contextlib import suppress

from django.core.management.base import CommandError
from django.template.defaultfilters import pluralize

from games.rules.errors import Refusal
from games.rules.typed import read_integer


def counted(number: int, noun: str, plural_ending: str = "s") -> str:
    return f"{number:,} {noun}{pluralize(number, plural_ending)}"


def read_count(option: str, typed: object, most: int | None = None) -> int:
    with suppress(Refusal):
        count = read_integer(str(typed))
        if count >= 1 and (most is None or count <= most):
            return count
    limits = f" from 1 to {most:,}" if most else ", 1 or more"
    raise CommandError(f"--{option} must be a whole number{limits}.")
