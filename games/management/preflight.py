"""Checks the database before a command runs, so that trouble is named in one line."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management.base import CommandError
from django.db import connection

from games.management import preparation
from games.management.schema import Schema

# These need no database, or see to it themselves.
UNCHECKED = {
    "check",
    "collectstatic",
    "diffsettings",
    "findstatic",
    "makemigrations",
    "sendtestemail",
    "serve",
    "shell",
}
TAKE_ANY_SCHEMA = {"dbshell", "inspectdb", "restore", "showmigrations", "sqlmigrate"}
START_A_SITE = {"createsuperuser", "demo"}


@contextmanager
def database_ready_for(command: str) -> Iterator[None]:
    if command == "migrate":
        with preparation.database_to_myself():
            Schema.of_database().refuse_newer()
            yield
        return
    if command not in UNCHECKED:
        if connection.vendor == "postgresql":
            preparation.direct_connection().close()
        if command not in TAKE_ANY_SCHEMA:
            _require_site(command)
    yield


def _require_site(command: str) -> None:
    # Connecting would leave an empty file in a folder that was named by mistake.
    is_sqlite, name = connection.vendor == "sqlite", connection.settings_dict["NAME"]
    schema = Schema([]) if is_sqlite and not Path(name).exists() else Schema.of_database()
    schema.refuse_newer()
    if not schema.applied and command in START_A_SITE:
        preparation.migrate()
    elif not schema.applied:
        setting = "TENSPOT_DATA" if is_sqlite else "DATABASE_URL"
        raise CommandError(
            f"There is no site in the database {name} yet. Check {setting}, "
            "or set one up with `tenspot serve` or `tenspot migrate`."
        )
    # A backup is most wanted just before the migrations.
    elif schema.pending and command != "backup":
        raise CommandError(
            "The database is from an older release. Update it with `tenspot migrate`, "
            "or by starting `tenspot serve`."
        )
