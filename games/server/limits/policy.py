"""How much is allowed. A network's share is sized for a hall of 200 who arrive together."""

import logging
import math
import time
from collections.abc import Hashable
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import gettext, gettext_noop, ngettext

from games.common.meters import Allowance, Meter
from games.server.limits.callers import Caller, OpenStreams

MINUTE, HOUR = 60, 3600


class Limit(NamedTuple):
    # In English, for the log. It is translated for whoever is refused.
    title: str
    a_sign_in: Allowance
    a_network: Allowance


SIGN_UPS = Limit(
    gettext_noop("Too many sign-ups."), Allowance(20, 10 * MINUTE), Allowance(300, 10 * MINUTE)
)
GUESTS = Limit(
    gettext_noop("Too many new guests."), Allowance(20, 10 * MINUTE), Allowance(300, 10 * MINUTE)
)
SIGN_INS = Limit(
    gettext_noop("Too many sign-ins."), Allowance(20, 10 * MINUTE), Allowance(400, 10 * MINUTE)
)
RESETS = Limit(gettext_noop("Too many password resets."), Allowance(10, HOUR), Allowance(80, HOUR))
TABLES = Limit(
    gettext_noop("Too many new tables."), Allowance(20, 10 * MINUTE), Allowance(200, 10 * MINUTE)
)
MATCHES = Limit(
    gettext_noop("Too many new matches."), Allowance(20, 10 * MINUTE), Allowance(200, 10 * MINUTE)
)
CLASSES = Limit(
    gettext_noop("Too many new classes."), Allowance(60, 10 * MINUTE), Allowance(200, 10 * MINUTE)
)
CLASS_CHANGES = Limit(
    gettext_noop("Too many changes to a class."),
    Allowance(300, 10 * MINUTE),
    Allowance(3000, 10 * MINUTE),
)
WRONG_CODES = Limit(
    gettext_noop("Too many wrong codes."), Allowance(20, 10 * MINUTE), Allowance(300, 10 * MINUTE)
)
CHAT = Limit(gettext_noop("Too many chat messages."), Allowance(20, MINUTE), Allowance(800, MINUTE))
REPORTS = Limit(
    gettext_noop("Too many reports."), Allowance(10, 10 * MINUTE), Allowance(100, 10 * MINUTE)
)
MOVES = Limit(gettext_noop("Too many moves."), Allowance(600, MINUTE), Allowance(24_000, MINUTE))
ODDS = Limit(
    gettext_noop("Too many questions for the coach."),
    Allowance(240, MINUTE),
    Allowance(2400, MINUTE),
)
DOWNLOADS = Limit(
    gettext_noop("Too many downloads."), Allowance(30, 10 * MINUTE), Allowance(300, 10 * MINUTE)
)
SIMULATIONS = Limit(
    gettext_noop("Too many simulations."), Allowance(60, MINUTE), Allowance(300, MINUTE)
)
CONNECTIONS = Limit(
    gettext_noop("Too many connections to tables."), Allowance(120, MINUTE), Allowance(2400, MINUTE)
)

LOG_LINES = Allowance(1, MINUTE)
STREAM_RETRY_SECONDS = 5

meter = Meter()
open_streams = OpenStreams(a_sign_in=16, a_network=400)

logger = logging.getLogger(__name__)


class Refused(NamedTuple):
    title: str
    advice: str
    seconds: int


def admit(limit: Limit, caller: Caller) -> Refused | None:
    """Counts one use, unless it is one too many."""
    if not settings.RATE_LIMITS:
        return None
    seconds = math.ceil(meter.spend(_shares(limit, caller), time.monotonic()))
    if not seconds:
        return None
    advice = ngettext(
        "Nothing was changed. Try again in %(seconds)s second.",
        "Nothing was changed. Try again in %(seconds)s seconds.",
        seconds,
    ) % {"seconds": seconds}
    return _refuse(limit.title, caller, advice, seconds)


def give_back(limit: Limit, caller: Caller) -> None:
    """For a use that turned out not to be one."""
    meter.give_back(_shares(limit, caller))


def admit_stream(caller: Caller) -> Refused | None:
    if settings.RATE_LIMITS and not open_streams.has_room(caller):
        title, advice = gettext_noop("Too many open tables."), gettext("Close some of their tabs.")
        return _refuse(title, caller, advice, STREAM_RETRY_SECONDS)
    return admit(CONNECTIONS, caller)


def _shares(limit: Limit, caller: Caller) -> dict[Hashable, Allowance]:
    shares: dict[Hashable, Allowance] = {(limit.title, "network", caller.network): limit.a_network}
    if caller.sign_in:
        shares[limit.title, "sign-in", caller.sign_in] = limit.a_sign_in
    return shares


def _refuse(title: str, caller: Caller, advice: str, seconds: int) -> Refused:
    if not meter.spend({(title, "logged", caller.network): LOG_LINES}, time.monotonic()):
        logger.warning("%s from %s", title.removesuffix("."), caller.network)
    return Refused(gettext(title), advice, seconds)
