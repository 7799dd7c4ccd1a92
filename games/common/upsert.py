"""Adds rows to the coach's totals with INSERT ... ON CONFLICT, which the ORM cannot make sum."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, models

from games.models.reviews import Total


class Sums(defaultdict[tuple[Any, ...], Counter[str]]):
    """Amounts by the values of the `key` columns, so that a batch writes each row once."""

    def __init__(self, model: type[Total], *key: str) -> None:
        super().__init__(Counter)
        self._model, self._key = model, key

    def save(self) -> None:
        add_to_totals(
            self._model(**dict(zip(self._key, key, strict=True)), **amounts)
            for key, amounts in self.items()
        )


def add_to_totals(rows: Iterable[Total]) -> None:
    """Inside a transaction. Every writer takes rows in the same order, so none can deadlock."""
    by_model: defaultdict[type[Total], list[Total]] = defaultdict(list)
    for row in rows:
        by_model[type(row)].append(row)
    with connection.cursor() as cursor:
        # All made ready first, as a rival waits from the first row written until the commit.
        ready = [
            _statement(model, by_model[model])
            for model in sorted(by_model, key=lambda model: model.__name__)
        ]
        for sql, values in ready:
            cursor.executemany(sql, values)


def _statement(model: type[Total], rows: list[Total]) -> tuple[str, list[list[Any]]]:
    """The SQL, and each row's values in the order of their keys."""
    quote, meta = connection.ops.quote_name, model._meta
    [unique] = [rule for rule in meta.constraints if isinstance(rule, models.UniqueConstraint)]
    stored = [field for field in meta.concrete_fields if not (field.primary_key or field.generated)]
    fields = sorted(stored, key=lambda field: field.name not in unique.fields)
    table, key_length = quote(meta.db_table), len(unique.fields)
    columns = [quote(field.attname) for field in fields]
    changes = [
        f"{column} = excluded.{column}"
        + ("" if field.name in model.LATEST else f" + {table}.{column}")
        for field, column in zip(fields[key_length:], columns[key_length:], strict=True)
    ]
    sql = (
        f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(columns))}) "
        f"ON CONFLICT ({', '.join(columns[:key_length])}) DO UPDATE SET {', '.join(changes)}"
    )
    if model.NEWER_BY:
        sql += f" WHERE excluded.{quote(model.NEWER_BY)} > {table}.{quote(model.NEWER_BY)}"
    database = connections[DEFAULT_DB_ALIAS]
    values = [
        [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
        for row in rows
    ]
    return sql, sorted(values, key=lambda row: row[:key_length])
