from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.bank.selectors import loan_offer, recent_loans, statement, suggested_repayment
from games.bank.services import repay, start_afresh, take_loan
from games.common.errors import Stale
from games.common.requests import is_htmx, next_url, page_number, page_or_form, player_required
from games.models import Player
from games.models.tokens import new_code
from games.rules.errors import Refusal
from games.rules.money import MIN_BET
from games.wording.numbers import dollars, read_money
from games.wording.refusals import explain


@page_or_form
@player_required
def bank(request: HttpRequest, player: Player) -> HttpResponse:
    context: dict[str, Any] = {}
    if request.method == "POST":
        try:
            context["notice"] = _transact(request, player)
        except Stale as stale:
            context["notice"] = explain(stale)
        except Refusal as refusal:
            context.update(error=explain(refusal), typed=request.POST.dict())
        if not is_htmx(request) and "error" not in context:
            # A table's Start afresh is sent here, and names the table to go back to.
            return redirect(next_url(request, request.path))
    context.update(
        page=statement(player, page_number(request)),
        loans=recent_loans(player),
        loan=loan_offer(player),
        most_to_repay=min(player.balance, player.debt),
        suggested=suggested_repayment(player),
        smallest_bet=MIN_BET,
        new_key=new_code,
    )
    return render(request, "bank/fragment.html" if is_htmx(request) else "bank/page.html", context)


def _transact(request: HttpRequest, player: Player) -> str:
    key = request.POST.get("key", "")
    if request.POST.get("do") == "loan":
        return _("You borrowed %(amount)s.") % {"amount": dollars(take_loan(player, key).amount)}
    if request.POST.get("do") == "afresh":
        start_afresh(player, key)
        return _("You started afresh, with %(amount)s and no debt.") % {
            "amount": dollars(player.balance)
        }
    cents = read_money(request.POST.get("amount", ""))
    repay(player, cents, key)
    return _("You repaid %(amount)s.") % {"amount": dollars(cents)}
