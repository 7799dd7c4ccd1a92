"""Applies deadlines with nobody there. It is safe to run in any number of processes."""

import logging
from datetime import UTC, datetime, timedelta

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games.models.rooms import Room
from games.rooms.kinds import KINDS

# The clock ticks four times a second, so a longer gap is an outage.
LONGEST_GAP = timedelta(seconds=2)
NEVER = datetime.min.replace(tzinfo=UTC)

# When this process's clock last reached the database. It is None where no clock runs.
last_tick: datetime | None = None

logger = logging.getLogger(__name__)


def has_stopped() -> bool:
    return last_tick is not None and timezone.now() - last_tick > LONGEST_GAP


def tick() -> None:
    global last_tick
    meet_deadlines()
    last_tick = timezone.now()


def meet_deadlines() -> None:
    """After an outage every running clock is looked at, to get its time back."""
    until = datetime.max.replace(tzinfo=UTC) if has_stopped() else timezone.now()
    for model, kind in KINDS.items():
        for code in _due(model, kind.deadlines, until):
            try:
                with kind.changing(code):
                    pass
            except (OperationalError, InterfaceError):
                raise
            except Exception:
                # One damaged room must not stop every other room's clock.
                logger.exception("A room's deadline could not be applied")


def _due(model: type[Room], columns: tuple[str, ...], until: datetime) -> list[str]:
    """Each column has a query of its own, so that its index is used."""
    codes: list[str] = []
    for column in columns:
        rooms = model._default_manager.filter(**{f"{column}__lte": until}).order_by(column)
        codes += rooms.values_list("code", flat=True)
    return list(dict.fromkeys(codes))
