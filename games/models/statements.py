"""SQL for a move's path and the clock's tick, put together once.

The ORM builds every query anew, which costs more than all the rest of a move. These helpers
still take their columns from the models, with quicker conversions for JSON and times: every guess
reads a whole race and its 50 seats. Everywhere else, use the ORM.
"""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.models import BooleanField, DateTimeField, Field, JSONField, Model
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)

# By table. `select` leaves these to load if they are read. A move needs only `play`, as text.
_SELDOM_READ = {
    "games_player": {"created_at", "is_tallied"},
    "games_table": {"created_at", "play"},
    "games_user": {"date_joined", "last_login", "look_alike_key", "name_key"},
}


def select(
    models: tuple[type[Model], ...], rest: str, *params: Any, also: str = ""
) -> list[list[Any]]:
    """One instance of each model for each row; None where an outer join found nothing.

    `rest` is the SQL after the column list. Models go by their table names. A column named
    in `also` ends each row, as it is stored.
    """
    connection = connections[DEFAULT_DB_ALIAS]
    columns = ", ".join(filter(None, [*map(_columns, models), also]))
    rows, start, by_model = _execute(connection, f"SELECT {columns} {rest}", params), 0, []
    for model in models:
        names, converters = _readers(model)
        instances = []
        for row in rows:
            values = dict(zip(names, row[start : start + len(names)], strict=True))
            for name, column, convert in converters:
                values[name] = convert(values[name], column, connection)
            instances.append(None if row[start] is None else loaded(model, values))
        by_model.append(instances)
        start += len(names)
    if also:
        by_model.append([row[-1] for row in rows])
    return list(map(list, zip(*by_model, strict=True)))


def loaded(model: type[M], values: dict[str, Any]) -> M:
    """As `from_db`, in a tenth of the time. It keeps `values`, and loads other fields if read."""
    row, state = model.__new__(model), ModelState()
    state.adding, state.db = False, DEFAULT_DB_ALIAS
    values["_state"] = state
    row.__dict__ = values
    return row


def insert(row: Model) -> None:
    """As `row.save()` for a new row with an automatic id, without signals."""
    fields, sql = _insertion(type(row))
    connection = connections[DEFAULT_DB_ALIAS]
    stored = [_parameter(connection, field, getattr(row, field.attname)) for field in fields]
    [(row.pk,)] = _execute(connection, sql, stored)
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def update(row: Model, names: Sequence[str], **also: Any) -> None:
    """As `row.save(update_fields=names)`, without signals. `also` is saved but not set on it."""
    values = {name: getattr(row, name) for name in names} | also
    fields, sql = _amendment(type(row), tuple(values))
    connection = connections[DEFAULT_DB_ALIAS]
    stored = [_parameter(connection, field, values[field.attname]) for field in fields]
    _execute(connection, sql, [*stored, row.pk])


def execute(sql: str, *params: Any) -> list[tuple[Any, ...]]:
    return _execute(connections[DEFAULT_DB_ALIAS], sql, params)


def moment(value: Any) -> Any:
    """A datetime, as a parameter."""
    return connections[DEFAULT_DB_ALIAS].ops.adapt_datetimefield_value(value)


@cache
def for_update(of: type[Model]) -> str:
    """SQLite has no row locks: there, a write transaction has the whole database."""
    has_locks = connections[DEFAULT_DB_ALIAS].features.has_select_for_update
    return f"FOR NO KEY UPDATE OF {of._meta.db_table}" if has_locks else ""


def _execute(connection: Database, sql: str, params: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        rows: list[tuple[Any, ...]] = cursor.fetchall() if cursor.description else []
    return rows


def _parameter(connection: Database, field: "Field[Any, Any]", value: Any) -> Any:
    if isinstance(field, JSONField):
        return None if value is None else msgspec.json.encode(value).decode()
    if isinstance(value, datetime):
        return connection.ops.adapt_datetimefield_value(value)
    is_plain = value is None or type(value) in (int, str, bool)
    return value if is_plain else field.get_db_prep_save(value, connection)


def _from_json(text: str | None, *_: object) -> Any:
    return None if text is None else msgspec.json.decode(text)


def _selected(model: type[Model]) -> list["Field[Any, Any]"]:
    left_out = _SELDOM_READ.get(model._meta.db_table, set())
    return [field for field in model._meta.concrete_fields if field.name not in left_out]


@cache
def _columns(model: type[Model]) -> str:
    columns = {f'{model._meta.db_table}."{one.column}"': one for one in _selected(model)}
    return ", ".join(
        f"CAST({column} AS TEXT)" if _is_time_as_text(field) else column
        for column, field in columns.items()
    )


def _is_time_as_text(field: "Field[Any, Any]") -> bool:
    """SQLite stores a time as text, in UTC. Selected as text, it skips Django's slow converter."""
    return isinstance(field, DateTimeField) and connections[DEFAULT_DB_ALIAS].vendor == "sqlite"


@cache
def _readers(model: type[Model]) -> tuple[list[str], list[tuple[str, Any, Any]]]:
    connection, meta = connections[DEFAULT_DB_ALIAS], model._meta
    assert meta.concrete_fields[0].primary_key
    columns = [field.get_col(meta.db_table) for field in _selected(model)]
    converters = [
        (column.target.attname, column, convert)
        for column in columns
        for convert in _converters(connection, column)
    ]
    return [field.attname for field in _selected(model)], converters


def _converters(connection: Database, column: Any) -> list[Any]:
    """Both drivers give booleans as such."""
    match column.target:
        case JSONField():
            return [_from_json]
        case BooleanField():
            return []
        case DateTimeField():
            return [_read_time] if _is_time_as_text(column.target) else []
    return [*connection.ops.get_db_converters(column), *column.get_db_converters(connection)]


def _read_time(text: str | None, *_: object) -> datetime | None:
    if text is None:
        return None
    naive = datetime.fromisoformat(text)
    return datetime.combine(naive, naive.time(), UTC)


@cache
def _insertion(model: type[Model]) -> tuple[list["Field[Any, Any]"], str]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    slots = ", ".join(["%s"] * len(fields))
    return fields, f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({slots}) RETURNING id"


@cache
def _amendment(model: type[Model], names: tuple[str, ...]) -> tuple[list["Field[Any, Any]"], str]:
    fields = [field for field in model._meta.concrete_fields if field.attname in names]
    assert len(fields) == len(names)
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return fields, f"UPDATE {model._meta.db_table} SET {changes} WHERE id = %s"
