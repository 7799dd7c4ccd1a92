"""Finished rounds and game sessions. A round in play has no row here."""

import re
from datetime import UTC, datetime
from typing import Any

from django.contrib import admin
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest

from games.admin.columns import link, lists, money
from games.admin.filters import belonging_to
from games.admin.long_lists import LongListAdmin, players_named
from games.admin.operations import OperatedAdmin
from games.admin.stats.games import duration_in_words
from games.models import GameKind, GameSession, LedgerEntry, Part, Player, Round, Table
from games.models.tokens import CODE_PATTERN
from games.rules.money import signed_dollars
from games.wording.computers import names_by_index
from games.wording.numbers import tries_in_words

CODE_OR_NAME = "A round's id or link, or part of a player's name."


def round_code_in(term: str) -> str:
    found = re.search(f"(?:^|/rounds/)({CODE_PATTERN})(?:$|[/.])", term)
    return found[1] if found else ""


@admin.register(Round)
class RoundAdmin(OperatedAdmin, LongListAdmin):
    list_display = ("code", "finished_at", "game", link("table"), "players")
    page_fields = (
        *("game", link("table"), "number", "started_at", "finished_at", "rules"),
        *("commitment", "server_seed", "client_seed", "shuffle_version", "discards"),
    )
    list_filter = [
        belonging_to("player", Player, "parts__player"),
        belonging_to("session", GameSession, "parts__session"),
        belonging_to("table", Table),
        "game",
        "finished_at",
    ]
    search_help_text = CODE_OR_NAME
    change_form_template = "admin/games/round/page.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Round]:
        parts = Part.objects.select_related("player").order_by("seat")
        return Round.objects.select_related("table").prefetch_related(Prefetch("parts", parts))

    def matching(self, term: str) -> Q:
        if code := round_code_in(term):
            return Q(code=code)
        return Q(pk__in=Part.objects.filter(player__in=players_named(term)).values("round"))

    def players(self, finished: Round) -> str:
        return ", ".join(
            f"{part.player} ({tries_in_words(part.tries)})"
            if part.game == GameKind.GUESS
            else f"{part.player} ({signed_dollars(part.net)})"
            for part in finished.parts.all()
        )

    def page_context(self, request: HttpRequest, row: Round) -> dict[str, Any]:
        computers = names_by_index(row.computers or [])
        names = {**computers, **{part.seat: part.player for part in row.parts.all()}}
        entries = LedgerEntry.objects.filter(round_code=row.code).select_related("player")
        return {
            "computers": computers.values(),
            "entries": entries.order_by("id"),
            "moves": [
                (datetime.fromtimestamp(action.at, UTC), names.get(action.seat), action)
                for action in row.log.actions
            ],
        }


@admin.register(GameSession)
class GameSessionAdmin(LongListAdmin):
    list_display = (
        *("id", link("player"), "game", link("table"), "started_at", "length", "rounds"),
        *(money("net", signed=True), "in_progress"),
    )
    page_fields = (*list_display, lists("session", round="Its rounds"))
    list_filter = [
        belonging_to("player", Player),
        belonging_to("table", Table),
        "game",
        "started_at",
    ]
    list_select_related = ["player", "table"]

    def length(self, session: GameSession) -> str:
        return duration_in_words((session.ended_at - session.started_at).total_seconds())

    def in_progress(self, session: GameSession) -> str:
        return "Yes" if session.is_open else "No"
