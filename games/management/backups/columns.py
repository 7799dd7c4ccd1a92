"""A column's values, to a backup and back, with nothing rounded."""

import base64
from collections.abc import Callable
from datetime import date, time
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, JSONField, Model


def stored_fields(model: type[Model]) -> dict[str, Field[Any, Any]]:
    fields = [field for field in model._meta.local_fields if field.concrete]
    return {field.attname: field for field in fields if not getattr(field, "generated", False)}


def to_json(value: object) -> str:
    """For what JSON has no type for. Each field's `to_python` reads these back."""
    # Django's encoder would cut a time to milliseconds.
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    return str(DjangoJSONEncoder().default(value))


def to_database(field: Field[Any, Any]) -> Callable[[Any], Any]:
    """Not through `save`, which would stamp `auto_now` fields with the time of the restore."""
    database = connections[DEFAULT_DB_ALIAS]

    def convert(value: Any) -> Any:
        if value is None and isinstance(field, JSONField) and not field.null:
            return field.get_db_prep_value(None, database)
        return field.get_db_prep_save(field.to_python(value), database)

    return convert
