from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import F, OuterRef, Q, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce
from django.http import HttpRequest

from games.admin.actions import people
from games.admin.actions.money import adjust_balance, clear_stakes, reset_bankroll
from games.admin.actions.staff_action import CHANGE_PLAYERS, DELETE_ACCOUNTS, may_manage
from games.admin.columns import link, lists, money
from games.admin.filters import one_of
from games.admin.forms import AdjustmentForm, MoneyReasonForm, SanctionForm
from games.admin.guards import ReadOnlyAdmin
from games.admin.operations import OperatedAdmin, Operation, staff_of
from games.bank.selectors import recent_loans, statement
from games.common.paging import PAGE_SIZE, page_of
from games.common.requests import page_number
from games.history.selectors import parts_of
from games.models import GameKind, Player
from games.models.totals import PlayerCareer
from games.rules.money import dollars

OPERATIONS = [
    Operation(
        "adjust",
        "Adjust the balance",
        "Adds a ledger row for each player. A balance cannot go below zero.",
        CHANGE_PLAYERS,
        adjust_balance,
        AdjustmentForm,
    ),
    Operation(
        "reset",
        "Reset the bankroll",
        "Each player goes back to the starting balance with no debt, and keeps their history. "
        "Hands with a stake on them hold and settle first, which gives up a shared seat.",
        CHANGE_PLAYERS,
        reset_bankroll,
        MoneyReasonForm,
        preparation=clear_stakes,
    ),
    Operation(
        "suspend",
        "Suspend",
        "They leave their shared tables, cannot play or sign in, and are shown the reason. "
        "When it ends, an account signs in again, and a guest carries on at the same browser.",
        CHANGE_PLAYERS,
        people.suspend,
        SanctionForm,
        suits=lambda player: bool(player.user and player.user.is_active),
    ),
    Operation(
        "unsuspend",
        "Lift the suspension",
        "They can sign in again.",
        CHANGE_PLAYERS,
        people.unsuspend,
        suits=lambda player: bool(player.user and not player.user.is_active),
    ),
    Operation(
        "erase",
        "Erase the name",
        "The name goes from their results and from the log, for good.",
        DELETE_ACCOUNTS,
        people.erase_name,
        suits=lambda player: bool(player.name and not player.user),
    ),
]


def _career(column: str, **which: str) -> Coalesce:
    careers = PlayerCareer.objects.filter(player=OuterRef("pk"), **which).values("player")
    return Coalesce(Subquery(careers.annotate(total=Sum(column)).values("total")), 0)


@admin.register(Player)
class PlayerAdmin(OperatedAdmin, ReadOnlyAdmin):
    list_display = (
        *("player", "status", money("balance"), money("debt"), money("worth", "net worth")),
        "rounds",
        money("classic_net", signed=True),
        money("casino_net", signed=True),
        "created_at",
    )
    page_fields = (
        *("status", link("user", "account"), "created_at"),
        lists(
            "player",
            round="Rounds",
            gamesession="Game sessions",
            ledgerentry="Ledger",
            loan="Loans",
            chatmessage="Chat",
        ),
    )
    list_filter = [
        one_of(
            "status",
            {
                "member": ("Member", Q(is_guest=False, is_pupil=False, user__is_active=True)),
                "pupil": ("Pupil", Q(is_pupil=True, user__is_active=True)),
                "guest": ("Guest", Q(is_guest=True, user__is_active=True)),
                "suspended": ("Suspended", Q(user__is_active=False)),
                "gone": ("Guest who left", Q(user=None) & ~Q(name="")),
                "deleted": ("Deleted", Q(user=None, name="")),
            },
        ),
        one_of("debt", {"yes": ("In debt", Q(debt__gt=0)), "no": ("No debt", Q(debt=0))}),
        "created_at",
    ]
    search_fields = ["name", "user__email"]
    search_help_text = "Part of a name or an email address."
    operations = OPERATIONS
    change_form_template = "admin/games/player/page.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return Player.objects.select_related("user").annotate(
            worth=F("balance") - F("debt"),
            rounds_played=_career("rounds"),
            classic_net=_career("net", game=GameKind.CLASSIC),
            casino_net=_career("net", game=GameKind.CASINO),
        )

    @admin.display(ordering="name")
    def player(self, player: Player) -> str:
        return str(player)

    def status(self, player: Player) -> str:
        if player.user is None:
            return "Guest who left" if player.name else "Deleted"
        if not player.user.is_active:
            return "Suspended"
        return "Guest" if player.is_guest else "Pupil" if player.is_pupil else "Member"

    @admin.display(ordering="rounds_played")
    def rounds(self, player: Any) -> str:
        return f"{player.rounds_played:,}"

    def may_act_on(self, request: HttpRequest, row: Player) -> bool:
        return may_manage(staff_of(request), row.user)

    def describe(self, row: Player) -> str:
        return f"{row}: balance {dollars(row.balance)}, debt {dollars(row.debt)}"

    def page_context(self, request: HttpRequest, row: Player) -> dict[str, Any]:
        logged = LogEntry.objects.filter(
            content_type=ContentType.objects.get_for_model(Player), object_id=str(row.pk)
        )
        return {
            "careers": row.careers.order_by("game"),
            "statement": statement(row, page_number(request, "ledger")),
            "parts": page_of(parts_of(row), page_number(request, "rounds")),
            "loans": recent_loans(row),
            "logged": logged.select_related("user")[:PAGE_SIZE],
        }
