from collections.abc import Collection
from datetime import UTC, datetime, time
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from games.common.paging import Page, page_of
from games.common.site import site_settings
from games.models import LedgerEntry, Loan, Player, Reason, Round, Table
from games.models.reviews import week_of
from games.rules.money import MIN_BET
from games.wording.numbers import short_dollars


class LoanOffer(NamedTuple):
    amount: str
    # Where the stake lies that stops the loan, if one does.
    blocked_at: str
    blocked_by: str
    # What starting afresh would leave them with, if they may.
    afresh_with: str = ""
    has_started_afresh: bool = False


def table_with_stake(player: Player) -> Table | None:
    for seat in player.seats.select_related("table"):
        play = seat.table.round_in_play
        if seat.bet or (play and play.has_open_bet(seat.pk)):
            return seat.table
    return None


def loan_offer(player: Player) -> LoanOffer | None:
    """None while the player can cover a bet."""
    if player.balance >= MIN_BET:
        return None
    table = table_with_stake(player)
    amount = short_dollars(site_settings().loan_size)
    if table:
        return LoanOffer(amount, table.get_absolute_url(), str(table))
    if not player.debt:
        return LoanOffer(amount, "", "")
    if has_started_afresh(player):
        return LoanOffer(amount, "", "", has_started_afresh=True)
    return LoanOffer(amount, "", "", afresh_with=short_dollars(opening_balance(player)))


def opening_balance(player: Player) -> int:
    """A fresh start goes back to this and not to today's setting, so that `audit` can check it."""
    return player.ledger.earliest("id").amount


def fresh_starts_this_week() -> QuerySet[LedgerEntry]:
    """The week is the leaderboard's, which begins on Monday at midnight UTC."""
    monday = datetime.combine(week_of(timezone.now().date()), time(), UTC)
    return LedgerEntry.objects.filter(reason=Reason.AFRESH, created_at__gte=monday)


def has_started_afresh(player: Player) -> bool:
    return fresh_starts_this_week().filter(player=player).exists()


def suggested_repayment(player: Player) -> int:
    """Nothing just after a repayment, when a second Enter would send whatever is in the box."""
    latest = player.ledger.order_by("-id").values_list("reason", flat=True).first()
    return 0 if latest == Reason.REPAYMENT else min(player.balance, player.debt)


def rows_on_tables(player_ids: Collection[int]) -> list[LedgerEntry]:
    """These players' ledger rows for the rounds that have not finished."""
    tables = Table.objects.filter(seats__player__in=player_ids)
    codes = {code for both in tables.values_list("next_code", "play__code") for code in both}
    codes -= {None, *Round.objects.filter(code__in=codes).values_list("code", flat=True)}
    # By the rounds alone, so that no query plan walks through a player's history.
    rows = LedgerEntry.objects.filter(round_code__in=codes)
    return [row for row in rows if row.player_id in player_ids]


def statement(player: Player, number: int) -> Page[tuple[LedgerEntry, Round | None]]:
    """Each row comes with its round, once that has finished."""
    page = page_of(player.ledger.order_by("-id"), number)
    codes = {entry.round_code for entry in page.rows}
    rounds = {row.code: row for row in Round.objects.filter(code__in=codes).only("code", "game")}
    lines = [(entry, rounds.get(entry.round_code)) for entry in page.rows]
    return Page(lines, page.number, page.has_older)


def recent_loans(player: Player) -> list[Loan]:
    return list(player.loans.order_by("-id")[:20])
