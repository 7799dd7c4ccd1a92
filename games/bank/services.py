from django.db.models import F
from django.utils import timezone

from games.bank import ledger
from games.bank.selectors import has_started_afresh, opening_balance, table_with_stake
from games.common.site import site_settings
from games.models import Loan, Player, Reason
from games.rules.errors import Refusal
from games.rules.money import MIN_BET, Cents


def take_loan(player: Player, form_key: str) -> Loan:
    amount = site_settings().loan_size
    with ledger.once("loan", player, form_key) as key:
        if player.balance >= MIN_BET:
            raise Refusal(
                "A loan is for when you have less than %(amount)s.", amount=Cents(MIN_BET)
            )
        if table_with_stake(player):
            raise Refusal("You have a stake on a table. Finish that hand before you borrow.")
        ledger.post(player, Reason.LOAN, amount, debt_change=amount, key=key)
        return Loan.objects.create(player=player, amount=amount, taken_at=timezone.now())


def repay(player: Player, cents: int, form_key: str) -> None:
    with ledger.once("repay", player, form_key) as key:
        if cents <= 0:
            raise Refusal("The amount must be more than zero.")
        if cents > player.debt:
            raise Refusal("That is more than your debt of %(amount)s.", amount=Cents(player.debt))
        if cents > player.balance:
            raise Refusal(
                "That is more than your balance of %(amount)s.", amount=Cents(player.balance)
            )
        ledger.post(player, Reason.REPAYMENT, -cents, debt_change=-cents, key=key)
        for loan in player.loans.filter(Loan.STILL_OWED).order_by("id"):
            share = min(cents, loan.outstanding)
            loan.repaid += share
            loan.save(update_fields=["repaid"])
            cents -= share
            if not cents:
                break


def start_afresh(player: Player, form_key: str) -> None:
    with ledger.once("afresh", player, form_key) as key:
        if player.balance >= MIN_BET or not player.debt:
            raise Refusal(
                "You can start afresh when you owe money and have less than %(amount)s.",
                amount=Cents(MIN_BET),
            )
        if table_with_stake(player):
            raise Refusal("You have a stake on a table. Finish that hand before you start afresh.")
        if has_started_afresh(player):
            raise Refusal("You have started afresh this week. You can do it again on Monday.")
        reset_to(player, opening_balance(player), Reason.AFRESH, key=key)


def reset_to(player: Player, cents: int, reason: Reason, *, key: str, note: str = "") -> None:
    """Sets the balance and writes off every loan. The caller holds the player's lock."""
    amount = cents - player.balance
    ledger.post(player, reason, amount, debt_change=-player.debt, key=key, note=note)
    player.loans.filter(Loan.STILL_OWED).update(forgiven=F("amount") - F("repaid"))
