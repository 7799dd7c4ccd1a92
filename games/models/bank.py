from django.db import models
from django.utils.translation import pgettext_lazy

from games.models.accounts import Player
from games.rules.hand import Move


class Reason(models.TextChoices):
    OPENING = "opening", pgettext_lazy("a line of the bank statement", "Starting balance")
    STAKE = "stake", pgettext_lazy("a line of the bank statement", "Stake")
    PAYOUT = "payout", pgettext_lazy("a line of the bank statement", "Payout")
    REFUND = "refund", pgettext_lazy("a line of the bank statement", "Stake returned")
    LOAN = "loan", pgettext_lazy("a line of the bank statement", "Loan")
    REPAYMENT = "repayment", pgettext_lazy("a line of the bank statement", "Repayment")
    ADJUSTMENT = "adjustment", pgettext_lazy("a line of the bank statement", "Adjustment")
    RESET = "reset", pgettext_lazy("a line of the bank statement", "Bankroll reset")
    FORGIVEN = "forgiven", pgettext_lazy("a line of the bank statement", "Loan forgiven")
    AFRESH = "afresh", pgettext_lazy("a line of the bank statement", "Started afresh")


# A stake's note is one of these codes. Any other note is as staff typed it.
_STAKES = {
    "bet": pgettext_lazy("what a stake was for", "Bet"),
    Move.INSURE.value: pgettext_lazy("what a stake was for", "Insurance"),
    Move.DOUBLE.value: pgettext_lazy("what a stake was for", "Double"),
    Move.SPLIT.value: pgettext_lazy("what a stake was for", "Split"),
}


def note_in_words(reason: str, note: str) -> str:
    return str(_STAKES.get(note, note)) if reason == Reason.STAKE else note


class LedgerEntry(models.Model):
    """One movement of money, in cents. Rows are only ever added; a correction is a new row."""

    player = models.ForeignKey(Player, models.PROTECT, related_name="ledger", db_index=False)
    # Fixed before the request is sent, so the same movement cannot be written twice.
    key = models.CharField(max_length=120, unique=True)
    reason = models.CharField(max_length=12, choices=Reason)
    amount = models.BigIntegerField()
    debt_change = models.BigIntegerField(default=0)
    balance_after = models.BigIntegerField()
    debt_after = models.BigIntegerField()
    # Not a foreign key: stakes are written before their round has a row.
    round_code = models.CharField(max_length=24, blank=True)
    note = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField()

    class Meta:
        verbose_name_plural = "ledger"
        indexes = [
            models.Index(fields=["player", "id"], name="ledger_by_player"),
            models.Index(fields=["round_code"], name="ledger_by_round"),
            models.Index(
                fields=["player", "created_at"],
                condition=models.Q(reason="afresh"),
                name="fresh_starts",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.get_reason_display()} {self.pk}"

    @property
    def shown_note(self) -> str:
        return note_in_words(self.reason, self.note)


class Loan(models.Model):
    STILL_OWED = models.Q(amount__gt=models.F("repaid") + models.F("forgiven"))

    player = models.ForeignKey(Player, models.PROTECT, related_name="loans")
    amount = models.BigIntegerField()
    repaid = models.BigIntegerField(default=0)
    forgiven = models.BigIntegerField(default=0)
    taken_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(amount__gte=models.F("repaid") + models.F("forgiven")),
                name="loan_not_overpaid",
            )
        ]

    def __str__(self) -> str:
        return f"Loan {self.pk}"

    @property
    def outstanding(self) -> int:
        return self.amount - self.repaid - self.forgiven


class UnloggedAdjustment(models.Model):
    """One that a script made before `audit` began to ask for an entry in the admin's log."""

    entry = models.OneToOneField(LedgerEntry, models.CASCADE, primary_key=True, related_name="+")

    class Meta:
        default_permissions = ()
