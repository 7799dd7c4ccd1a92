from django.db import models

from games.models.accounts import Player


class Reason(models.TextChoices):
    OPENING = "opening", "Starting balance"
    STAKE = "stake", "Stake"
    PAYOUT = "payout", "Payout"
    REFUND = "refund", "Stake returned"
    LOAN = "loan", "Loan"
    REPAYMENT = "repayment", "Repayment"
    ADJUSTMENT = "adjustment", "Adjustment"
    RESET = "reset", "Bankroll reset"
    FORGIVEN = "forgiven", "Loan forgiven"
    AFRESH = "afresh", "Started afresh"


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
