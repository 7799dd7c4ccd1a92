from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest

from games.rules.typed import is_id


def one_of(name: str, choices: dict[str, tuple[str, Q]]) -> type[admin.SimpleListFilter]:
    """A filter with a label and a condition for each value."""

    class OneOf(admin.SimpleListFilter):
        title = parameter_name = name

        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            return [(value, label) for value, (label, _) in choices.items()]

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            if (value := self.value()) is None:
                return queryset
            if value not in choices:
                raise IncorrectLookupParameters
            return queryset.filter(choices[value][1])

    return OneOf


class BelongingTo(admin.SimpleListFilter):
    """Narrows a list to one player, table or session. It shows only once a link has set it."""

    model: type[Model]
    path: str

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        if (value := self.value()) is None:
            return []
        if not is_id(value):
            raise IncorrectLookupParameters
        return [(value, str(self.model._default_manager.filter(pk=value).first() or "Unknown"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(**{self.path: self.value()})


def belonging_to(name: str, model: type[Model], path: str = "") -> type[BelongingTo]:
    options = {"title": name, "parameter_name": name, "model": model, "path": path or name}
    return type(f"BelongingTo{model.__name__}", (BelongingTo,), options)
