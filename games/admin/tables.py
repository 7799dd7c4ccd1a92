"""Tables and their chat. Every field is named, so a table's secrets are never among them."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest

from games.admin.actions import rooms
from games.admin.actions.staff_action import CLOSE_TABLES, REMOVE_CHAT
from games.admin.columns import link, lists
from games.admin.filters import belonging_to, one_of
from games.admin.guards import ReadOnlyAdmin
from games.admin.operations import OperatedAdmin, Operation
from games.models import ChatMessage, Player, Table
from games.rules.money import dollars


@admin.register(Table)
class TableAdmin(OperatedAdmin, ReadOnlyAdmin):
    list_display = (
        *("id", "__str__", "game", "state", link("host"), link("owner")),
        *("seated", "rounds_started", "active_at"),
    )
    list_display_links = ("id", "__str__")
    page_fields = (
        *("game", "state", link("host"), link("owner"), "rules", "largest_bet", "clock_seconds"),
        *("is_public", "is_locked", "hints_allowed", "rounds_started", "round_limit"),
        *("created_at", "active_at", "closed_at", "closed_by"),
        lists("table", round="Rounds", gamesession="Game sessions", chatmessage="Chat"),
    )
    list_filter = [
        one_of(
            "state",
            {
                "open": ("Open", Q(owner=None, closed_at=None)),
                "closed": ("Closed", Q(closed_at__isnull=False)),
                "own": ("A player's own", Q(owner__isnull=False)),
            },
        ),
        "game",
        "is_public",
        "active_at",
    ]
    search_fields = ["name", "=code", "host__name", "owner__name"]
    search_help_text = "Part of its name or its host's or owner's, or the code in its link."
    operations = [
        Operation(
            "close",
            "Close the table",
            "Open hands hold and settle, waiting bets go back, and everyone leaves. "
            "A closed table cannot be opened again.",
            CLOSE_TABLES,
            rooms.close_table,
            suits=lambda table: table.is_shared and not table.closed_at,
        )
    ]
    change_form_template = "admin/games/table/page.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        tables = Table.objects.defer("play", "talk", "next_seed").select_related("host", "owner")
        return tables.annotate(seats_taken=Count("seats"))

    def get_view_on_site_url(self, obj: Table | None = None) -> str | None:
        return obj.get_absolute_url() if obj and obj.is_shared else None

    def state(self, table: Table) -> str:
        if not table.is_shared:
            return "A player's own"
        return "Closed" if table.closed_at else "Open"

    @admin.display(ordering="seats_taken")
    def seated(self, table: Any) -> str:
        return f"{table.seats_taken} of {table.capacity}"

    def largest_bet(self, table: Table) -> str:
        return dollars(table.max_bet) if table.max_bet else "The site's limit"

    def describe(self, row: Table) -> str:
        return f"Table {row.pk}: {row}, {self.seated(row)} seats taken"

    def page_context(self, request: HttpRequest, row: Table) -> dict[str, Any]:
        return {
            "seats": row.seats.select_related("player").order_by("position"),
            "computers": sorted(row.computer_players.seated.items()),
        }


@admin.register(ChatMessage)
class ChatMessageAdmin(OperatedAdmin, ReadOnlyAdmin):
    list_display = (
        "created_at",
        link("player"),
        link("table"),
        "text",
    )
    list_filter = [belonging_to("player", Player), belonging_to("table", Table), "created_at"]
    list_select_related = ["player", "table"]
    search_fields = ["text", "player__name"]
    search_help_text = "Words in the message, or part of its writer's name."
    operations = [
        Operation(
            "remove",
            "Remove the message",
            "It disappears from the table at once. The log keeps its text.",
            REMOVE_CHAT,
            rooms.remove_message,
        )
    ]

    def describe(self, row: ChatMessage) -> str:
        return f"{row.player}: {row.text}"
