"""From the database to a file, while the site is serving."""

from collections.abc import Iterator
from typing import IO

from django.conf import settings
from django.db import connection
from django.utils import timezone
from tqdm import tqdm

from games.common.transactions import snapshot
from games.management.backups import archive
from games.management.backups.archive import Header, Heading, Row
from games.management.backups.columns import stored_fields
from games.management.schema import Schema

ROWS_AT_ONCE = 500


def back_up(file: IO[bytes]) -> None:
    with snapshot():
        schema = Schema.of_database()
        schema.refuse_newer()
        if connection.vendor == "postgresql":
            # Holds up only a migration: a table that it rewrote would look empty from here.
            with connection.cursor() as cursor:
                cursor.execute(f"LOCK {', '.join(schema.quoted_tables)} IN ACCESS SHARE MODE")
        made_at = timezone.now().isoformat(timespec="seconds")
        header = Header(made_at, sorted(schema.applied), str(settings.SECRET_KEY))
        with tqdm(_contents(schema), unit=" rows", disable=None, leave=False) as contents:
            archive.write(file, header, contents)


def _contents(schema: Schema) -> Iterator[Heading | Row]:
    for label, model in sorted(schema.models.items()):
        columns = list(stored_fields(model))
        yield Heading(label, columns)
        rows = model._base_manager.order_by("pk").values_list(*columns)
        yield from map(list, rows.iterator(ROWS_AT_ONCE))
