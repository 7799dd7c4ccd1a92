"""Matches. Every field is named, so their cards are never among them."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from games.admin.actions.rooms import end_match
from games.admin.actions.staff_action import END_MATCHES
from games.admin.columns import link
from games.admin.guards import ReadOnlyAdmin
from games.admin.operations import OperatedAdmin, Operation
from games.models import Match


@admin.register(Match)
class MatchAdmin(OperatedAdmin, ReadOnlyAdmin):
    list_display = ("id", "__str__", "pace", "phase", link("host"), "players", "created_at")
    list_display_links = ("id", "__str__")
    page_fields = (
        *("pace", "phase", link("host"), "players", "rules", "hands", "clock_seconds"),
        *("is_public", "is_locked", "created_at", "closed_at"),
    )
    list_filter = ["phase", "pace", "is_public", "created_at"]
    search_fields = ["name", "=code", "host__name"]
    search_help_text = "Part of its name or its host's, or the code in its link."
    operations = [
        Operation(
            "end",
            "End the match",
            "Open hands run out of time, and everyone sees the results. It cannot go on again.",
            END_MATCHES,
            end_match,
            suits=lambda match: not match.day and not match.closed_at,
        )
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return Match.objects.select_related("host").annotate(entered=Count("entries"))

    def hands(self, match: Match) -> int:
        return match.hand_count

    @admin.display(ordering="entered")
    def players(self, match: Any) -> int:
        return int(match.entered)
