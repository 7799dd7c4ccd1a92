"""The few queries of every move, with their SQL built once.

The ORM builds a query's SQL afresh each time, which was more than half of a move's cost. These
take their columns from the models, so there is no list to keep. Everywhere else, use the ORM.
"""

from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import JSONField, Model
from django.db.models.expressions import RawSQL

M = TypeVar("M", bound=Model)


def select(
    model: type[M], *related: str, order_by: str = "pk", lock: bool = False, **equal: int | str
) -> list[M]:
    """As `filter(**equal)`, with `select_related` along one path, such as "user", "player"."""
    connection = connections[DEFAULT_DB_ALIAS]
    sql, converters = _select_sql(model, related, order_by, lock, tuple(equal))
    with connection.cursor() as cursor:
        cursor.execute(sql, list(equal.values()))
        rows = list(map(list, cursor.fetchall()))
    for row in rows:
        for index, (functions, column) in converters.items():
            for convert in functions:
                row[index] = convert(row[index], column, connection)
    return [_instance(model, related, row) for row in rows]


def get(model: type[M], *, lock: bool = False, **equal: Any) -> M:
    for row in select(model, lock=lock, **equal):
        return row
    raise model.DoesNotExist  # type: ignore[attr-defined]


def save(row: Model) -> None:
    """As `row.save()`, without signals."""
    connection, is_new = connections[DEFAULT_DB_ALIAS], row.pk is None
    sql, fields = _save_sql(type(row), is_new)
    values = [getattr(row, field.attname) for field in fields]
    for index, field in enumerate(fields):
        if type(values[index]) not in (int, str, bool) or isinstance(field, JSONField):
            values[index] = field.get_db_prep_save(values[index], connection)
    with connection.cursor() as cursor:
        cursor.execute(sql, values if is_new else [*values, row.pk])
        if is_new:
            [(row.pk,)] = cursor.fetchall()
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def add_money(player_id: int, amount: int, debt_change: int) -> bool:
    """As `update()` with `F()`. False, with nothing changed, if the balance is too small."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(
            "UPDATE games_player SET balance = balance + %s, debt = debt + %s"
            " WHERE id = %s AND balance >= %s",
            [amount, debt_change, player_id, -amount],
        )
        return bool(cursor.rowcount)


def _instance(model: type[M], related: tuple[str, ...], values: list[Any]) -> M:
    width = len(model._meta.concrete_fields)
    row = model.from_db(DEFAULT_DB_ALIAS, [], values[:width])
    if related and values[width] is not None:
        field: Any = model._meta.get_field(related[0])
        field.set_cached_value(row, _instance(field.related_model, related[1:], values[width:]))
    return row


@cache
def _select_sql(
    model: type[Model], related: tuple[str, ...], order_by: str, lock: bool, names: tuple[str, ...]
) -> tuple[str, dict[int, Any]]:
    rows = model._default_manager.order_by(order_by)
    for name in names:
        rows = rows.filter(**{name: RawSQL("%s", ())})
    rows = rows.select_related("__".join(related)) if related else rows
    rows = rows.select_for_update(no_key=True) if lock else rows
    compiler: Any = rows.query.get_compiler(DEFAULT_DB_ALIAS)
    sql, _ = compiler.as_sql()
    return sql, compiler.get_converters([column for column, _, _ in compiler.select])


@cache
def _save_sql(model: type[Model], is_new: bool) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    table, columns = model._meta.db_table, ", ".join(f'"{field.column}"' for field in fields)
    slots = ", ".join(["%s"] * len(fields))
    if is_new:
        return f"INSERT INTO {table} ({columns}) VALUES ({slots}) RETURNING id", fields
    return f"UPDATE {table} SET ({columns}) = ({slots}) WHERE id = %s", fields
