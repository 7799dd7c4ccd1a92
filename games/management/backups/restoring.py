"""From a file to an empty database, in one transaction."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby, islice

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.base import CommandError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from games.management.backups.archive import Heading, Row, Unusable
from games.management.backups.columns import stored_fields, to_database
from games.management.backups.copying import ROWS_AT_ONCE
from games.management.schema import Schema

# Everything worth keeping belongs to one of these.
PEOPLE = (settings.AUTH_USER_MODEL.lower(), "games.player")


def has_people(schema: Schema) -> bool:
    models = [schema.models[label] for label in PEOPLE if label in schema.models]
    return any(model._base_manager.exists() for model in models)


@contextmanager
def empty_database_at(schema: Schema) -> Iterator[None]:
    """A transaction in which the tables are as they were when the backup was made."""
    present = Schema.of_database()
    present.refuse_newer()
    # First without locks, so that a site in use is not held up by a mistake.
    _refuse_data(present)
    # SQLite changes tables inside a transaction only if its foreign keys were off beforehand.
    with connection.constraint_checks_disabled(), transaction.atomic():
        if connection.vendor == "postgresql" and present.models:
            _execute([f"LOCK {', '.join(present.quoted_tables)}"])
        _refuse_data(present)
        drop = connection.SchemaEditorClass.sql_delete_table
        _execute(drop % {"table": table} for table in present.quoted_tables)
        recorder = MigrationRecorder(connection)
        recorder.ensure_schema()
        recorder.migration_qs.filter(app__in={app for app, _ in present.applied}).delete()
        _migrate_to(schema)
        # Whatever rows those migrations made, the backup has its own.
        _execute(f"DELETE FROM {table}" for table in schema.quoted_tables)
        yield


def load(schema: Schema, contents: Iterable[Heading | Row]) -> None:
    waiting = dict(schema.models)
    try:
        for heading, rows in _tables(contents):
            model = waiting.pop(heading.model, None)
            if model is None or sorted(heading.columns) != sorted(stored_fields(model)):
                raise Unusable(f"does not fit its own migrations, at the table {heading.model}.")
            _insert(model, heading.columns, rows)
        if waiting:
            raise Unusable(f"lacks the table {min(waiting)}.")
        connection.check_constraints()
    except IntegrityError as error:
        raise Unusable(f"holds rows that do not agree: {_first_line(error)}") from None
    _execute(connection.ops.sequence_reset_sql(no_style(), list(schema.models.values())))


def _refuse_data(present: Schema) -> None:
    if has_people(present):
        raise CommandError(
            "This site already has accounts or players, so nothing was changed. Restore into a "
            "new data folder (TENSPOT_DATA) or an empty database (DATABASE_URL)."
        )


def _migrate_to(schema: Schema) -> None:
    def after_each(stage: str, *details: object) -> None:
        # As a commit would: run the checks that are waiting, and defer every foreign key again.
        if stage == "apply_success":
            connection.check_constraints()

    executor = MigrationExecutor(connection, after_each)
    leaves = executor.loader.graph.leaf_nodes()
    everything = executor.migration_plan(leaves, clean_start=True)
    plan = [step for step in everything if (step[0].app_label, step[0].name) in schema.applied]
    executor.migrate(sorted(schema.applied), plan)


def _tables(contents: Iterable[Heading | Row]) -> Iterator[tuple[Heading, Iterator[Row]]]:
    current = Heading("(unnamed)", [])

    def heading_of(item: Heading | Row) -> Heading:
        nonlocal current
        current = item if isinstance(item, Heading) else current
        return current

    for heading, items in groupby(contents, heading_of):
        yield heading, (item for item in items if not isinstance(item, Heading))


def _insert(model: type[Model], columns: list[str], rows: Iterator[Row]) -> None:
    fields, quote = [stored_fields(model)[name] for name in columns], connection.ops.quote_name
    names = ", ".join(quote(str(field.column)) for field in fields)
    target = f"{quote(model._meta.db_table)} ({names})"
    converters = [to_database(field) for field in fields]
    values = ([to(value) for to, value in zip(converters, row, strict=True)] for row in rows)
    try:
        with connection.cursor() as cursor, connection.wrap_database_errors:
            if connection.vendor == "postgresql":
                with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                    for row in values:
                        copy.write_row(row)
            else:
                places = ", ".join(["%s"] * len(fields))
                while batch := list(islice(values, ROWS_AT_ONCE)):
                    cursor.executemany(f"INSERT INTO {target} VALUES ({places})", batch)
    except (DataError, OverflowError, TypeError, ValidationError, ValueError) as error:
        raise Unusable(
            f"holds a value that {model._meta.label_lower} cannot take: {_first_line(error)}"
        ) from None


def _execute(statements: Iterable[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]
