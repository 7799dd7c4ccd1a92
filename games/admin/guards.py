"""What every list and page in the panel is held to."""

import re
from collections.abc import Sequence
from datetime import UTC
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import SEARCH_VAR
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.dateparse import parse_datetime

from games.admin.columns import for_viewer
from games.admin.search import MAX_SEARCH_LENGTH, with_every_word
from games.common.transactions import writing
from games.rules.typed import is_id

MOST_FILTER_VALUES = 50
# What Django's own filters add to a field's name.
_FILTER_SUFFIX = re.compile(r"__(exact|gte|lt|isnull)$")


class GuardedAdmin(admin.ModelAdmin[Any]):
    """Django lets a URL filter on any column, which would spell out a seed letter by letter."""

    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    # What the page asks for, beside the right to view it and its operations' permissions.
    more_permissions: Sequence[str] = ()

    def permissions_used(self) -> list[str]:
        """Only these are offered when staff are given their rights."""
        return [f"{self.opts.app_label}.view_{self.opts.model_name}", *self.more_permissions]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        fields = {one for one in self.list_filter if isinstance(one, str)}
        own = {getattr(one, "parameter_name", None) for one in self.list_filter}
        _refuse_impossible_time(value)
        return value.isprintable() and (lookup in own or _FILTER_SUFFIX.sub("", lookup) in fields)

    def to_field_allowed(self, request: HttpRequest, to_field: str) -> bool:
        return to_field == "id"

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return for_viewer(self.list_display, request)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        return queryset.filter(with_every_word(self.search_fields, search_term)), False

    def get_view_on_site_url(self, obj: Any = None) -> str | None:
        return obj.get_absolute_url() if hasattr(obj, "get_absolute_url") else None

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if fault := _fault_in(request):
            messages.error(request, fault)
            return HttpResponseRedirect(request.path)
        title = str(self.opts.verbose_name_plural).capitalize()
        return super().changelist_view(request, {"title": title, **(extra_context or {})})

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method != "POST":
            return super().changeform_view(request, *args, **kwargs)
        # Django opens a transaction here. On SQLite it must first queue with the other writers.
        with writing():
            return super().changeform_view(request, *args, **kwargs)


def _fault_in(request: HttpRequest) -> str:
    """What a list's address or form holds that the database would choke on."""
    if (length := len(request.GET.get(SEARCH_VAR, ""))) > MAX_SEARCH_LENGTH:
        return f"A search can have at most {MAX_SEARCH_LENGTH} characters; that one has {length:,}."
    if sum(len(values) for _, values in request.GET.lists()) > MOST_FILTER_VALUES:
        return f"A list can be filtered by at most {MOST_FILTER_VALUES} values."
    if not all(map(is_id, request.POST.getlist(ACTION_CHECKBOX_NAME))):
        return "Nothing was changed: one of the chosen rows is not a row's number."
    return ""


def _refuse_impossible_time(value: str) -> None:
    try:
        if (time := parse_datetime(value)) and time.tzinfo:
            time.astimezone(UTC)
    except (OverflowError, ValueError):
        raise IncorrectLookupParameters from None


class ReadOnlyAdmin(GuardedAdmin):
    """No form adds or edits these rows, whoever asks."""

    # What a row's page shows, if not the list's columns.
    page_fields: Sequence[Any] = ()

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        return for_viewer(self.page_fields or self.list_display, request)

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        """Only what is named: Django's default is every column."""
        return self.get_readonly_fields(request, obj)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
