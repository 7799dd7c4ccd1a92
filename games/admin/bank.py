from django.contrib import admin
from django.db.models import F, Q
from django.http import HttpRequest

from games.admin.actions.money import forgive_loan
from games.admin.actions.staff_action import FORGIVE_LOANS, may_manage
from games.admin.columns import link, money
from games.admin.filters import belonging_to, one_of
from games.admin.forms import MoneyReasonForm
from games.admin.history import CODE_OR_NAME, round_code_in
from games.admin.long_lists import LongListAdmin
from games.admin.operations import OperatedAdmin, Operation, staff_of
from games.models import LedgerEntry, Loan, Player
from games.rules.money import dollars


@admin.register(LedgerEntry)
class LedgerAdmin(LongListAdmin):
    list_display = (
        *("id", "created_at", link("player"), "reason"),
        *(money("amount", signed=True), money("balance_after")),
        *(money("debt_change", signed=True), money("debt_after")),
        *("shown_note", "round_code"),
    )
    list_filter = [belonging_to("player", Player), "reason", "created_at"]
    list_select_related = ["player"]
    search_help_text = CODE_OR_NAME

    @admin.display(description="note")
    def shown_note(self, row: LedgerEntry) -> str:
        return row.shown_note

    def matching(self, term: str) -> Q:
        code = round_code_in(term)
        return Q(round_code=code) if code else super().matching(term)


@admin.register(Loan)
class LoanAdmin(OperatedAdmin, LongListAdmin):
    list_display = (
        *("id", "taken_at", link("player")),
        *map(money, ("amount", "repaid", "forgiven", "outstanding")),
    )
    list_filter = [
        belonging_to("player", Player),
        one_of(
            "state",
            {
                "owed": ("Still owed", Loan.STILL_OWED),
                "repaid": ("Repaid in full", Q(repaid=F("amount"))),
                "forgiven": ("Forgiven", Q(forgiven__gt=0)),
            },
        ),
        "taken_at",
    ]
    list_select_related = ["player"]
    operations = [
        Operation(
            "forgive",
            "Forgive the loan",
            "What is still owed comes off the player's debt. Their balance stays as it is.",
            FORGIVE_LOANS,
            forgive_loan,
            MoneyReasonForm,
            suits=lambda loan: loan.outstanding > 0,
        )
    ]

    def may_act_on(self, request: HttpRequest, row: Loan) -> bool:
        return may_manage(staff_of(request), row.player.user)

    def describe(self, row: Loan) -> str:
        return f"{row}: {row.player} owes {dollars(row.outstanding)} of {dollars(row.amount)}"
