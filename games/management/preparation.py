"""What a site needs before it serves. Two servers may start at once."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psycopg
from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.files import locks
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

# Any number that no other program on the database uses: "tenspot" in ASCII.
MIGRATION_LOCK = int.from_bytes(b"tenspot")
UNUSED_STATIC = ["htmax*", "*-4.js", "*-4.min.js", "ext"]


def migrate() -> None:
    with _database_to_myself():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0)


def collect_static() -> None:
    """Hashes and compresses the static files, when they have changed."""
    stamp = Path(settings.STATIC_ROOT) / ".collected"
    with _folder_to_myself():
        fingerprint = _static_fingerprint()
        if not stamp.exists() or stamp.read_text() != fingerprint:
            call_command(
                "collectstatic", interactive=False, clear=True, ignore=UNUSED_STATIC, verbosity=0
            )
            stamp.write_text(fingerprint)
        # It may have been read before this process, or another, wrote it.
        staticfiles_storage._setup()  # type: ignore[attr-defined]


def _static_fingerprint() -> str:
    digest = hashlib.sha256()
    for finder in finders.get_finders():
        for name, storage in sorted(finder.list(UNUSED_STATIC), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()


@contextmanager
def _database_to_myself() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with _folder_to_myself():
            yield
        return
    # Outside the pool: closing it releases the lock, and failing to open it says why.
    with psycopg.connect(**connection.get_connection_params(), autocommit=True) as line:
        line.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        yield


@contextmanager
def _folder_to_myself() -> Iterator[None]:
    with (settings.DATA_DIR / ".starting").open("w") as file:
        locks.lock(file, locks.LOCK_EX)
        yield
