"""Each kind of request has threads and a queue of its own, so that none can starve another."""

import os
from typing import NamedTuple

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.db import connection

from config.environment import DATABASE_WAIT_SECONDS
from games.server.routes import DOWNLOADS, EDGES, WITH_PASSWORD, is_in_admin, route_name

MOVE_PATHS = ("/blackjack/", "/guess/", "/t/", "/m/")
HEALTH_PATH = "/healthz"


class Lane(NamedTuple):
    name: str
    threads: int
    # Past either of these, a request is refused before it has changed anything.
    most_requests: int
    longest_wait_seconds: float


# SQLite has one writer, so more threads would only compete for Python's lock.
MOVES = Lane("moves", 1 if connection.vendor == "sqlite" else 4, 2000, DATABASE_WAIT_SECONDS)
PAGES = Lane("pages", 4, 2000, 15)
# The admin, downloads, edges and simulations answer before a proxy's usual 60 seconds are up.
SLOW_WORK = Lane("slow work", 4, 500, 50)
# A class that signs in must not wait behind a download. Hashing can use a core a thread.
PASSWORDS = Lane("passwords", min(4, os.cpu_count() or 1), 500, 120)
# These must answer while every other thread waits for a locked database.
FILES_AND_HEALTH = Lane("files and health", 4, 10_000, 30)

LANES = (MOVES, PAGES, SLOW_WORK, PASSWORDS, FILES_AND_HEALTH)


def collected_files() -> set[str]:
    """Their paths. Any other under /static/ gets the "not found" page, which needs the database."""
    names: dict[str, str] = staticfiles_storage.hashed_files  # type: ignore[attr-defined]
    return {f"{settings.STATIC_URL}{name}" for pair in names.items() for name in pair}


def lane_for(method: str, path: str, files: set[str]) -> Lane:
    if method == "POST" and path.startswith(MOVE_PATHS):
        return MOVES
    if path in files or path == HEALTH_PATH:
        return FILES_AND_HEALTH
    route = route_name(path)
    if method == "POST" and route in WITH_PASSWORD:
        return PASSWORDS
    if route in DOWNLOADS | EDGES | {"simulate", "class-erase"} or is_in_admin(path):
        return SLOW_WORK
    return PAGES
