"""Lists that grow with every round: newest first, never counted and never read to the end."""

from typing import Any

from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import ChangeList
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.admin.filters import BelongingTo
from games.admin.guards import ReadOnlyAdmin
from games.admin.search import containing
from games.models import Player
from games.rules.typed import is_id

BEFORE = "before"
# No index serves the sidebar's filters, so a page looks through at most this many rows.
WINDOW = 50_000
MOST_PLAYERS_MATCHED = 500


class LongList(ChangeList):
    def get_queryset(self, request: HttpRequest, exclude_parameters: Any = None) -> QuerySet[Any]:
        # It is no filter, and a link that changes the filters starts again from the newest.
        self.params.pop(BEFORE, None)
        self.filter_params.pop(BEFORE, None)
        rows: QuerySet[Any] = super().get_queryset(request, exclude_parameters)
        return rows

    def get_ordering(self, request: HttpRequest, queryset: QuerySet[Any]) -> list[Any]:
        return ["-pk"]

    def get_results(self, request: HttpRequest) -> None:
        ids = self.model._default_manager.values_list("pk", flat=True)
        before = request.GET.get(BEFORE) or str((ids.last() or 0) + 1)
        if not is_id(before):
            raise IncorrectLookupParameters
        is_indexed = self.query or any(isinstance(one, BelongingTo) for one in self.filter_specs)
        floor = 0 if is_indexed else int(before) - WINDOW
        found = list(self.queryset.filter(pk__gte=floor, pk__lt=before)[: self.list_per_page + 1])

        self.result_list = found[: self.list_per_page]
        self.result_count = self.full_result_count = len(self.result_list)
        self.show_full_result_count = self.can_show_all = self.multi_page = False
        self.show_admin_actions = True
        self.newest_url = self.get_query_string() if BEFORE in request.GET else ""
        self.older_url, self.stopped_after = "", 0
        if len(found) > self.list_per_page:
            self.older_url = self.get_query_string({BEFORE: self.result_list[-1].pk})
        elif floor > (ids.first() or floor):
            self.older_url, self.stopped_after = self.get_query_string({BEFORE: floor}), WINDOW


class LongListAdmin(ReadOnlyAdmin):
    change_list_template = "admin/long_list.html"
    sortable_by = ()
    # Django shows the box when there is a field. `matching` does the search.
    search_fields = ["id"]
    search_help_text = "A player's name, or part of it."

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return LongList

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        term = search_term.strip()
        return (queryset.filter(self.matching(term)) if term else queryset), False

    def matching(self, term: str) -> Q:
        """A condition that an index serves."""
        return Q(player__in=players_named(term))


def players_named(term: str) -> list[int]:
    named = Player.objects.filter(containing("name", term)).order_by("name")
    return list(named.values_list("pk", flat=True)[:MOST_PLAYERS_MATCHED])
