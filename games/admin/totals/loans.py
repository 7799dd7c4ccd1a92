"""Tallies what was lent, repaid and forgiven, by following the ledger's ids.

PostgreSQL hands out an id before its row is committed, so a lower one can appear later.
Each run of missing ids is therefore remembered as a gap, and looked at again.
"""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from games.common.upsert import Sums
from games.models import LedgerEntry, Reason
from games.models.totals import BankDay, TallyMark

BATCH = 1_000
# No transaction stays open this long: what is still missing was rolled back.
GAP_LIFE = timedelta(hours=1)
MOST_GAPS = 200


def waiting_entries(mark: TallyMark, most: int) -> list[LedgerEntry]:
    """In id order. Two queries, so that each stays a walk along the primary key."""
    entries = LedgerEntry.objects.only("reason", "debt_change", "created_at")
    in_gaps = Q(*(Q(id__range=(first, last)) for first, last, _ in mark.gaps), _connector=Q.OR)
    late = sorted(entries.filter(in_gaps), key=lambda entry: entry.id) if mark.gaps else []
    return [*late, *entries.filter(id__gt=mark.last_entry_id).order_by("id")[:most]]


def tally_batch(mark: TallyMark) -> bool:
    """True if more of the ledger may be waiting."""
    entries = waiting_entries(mark, BATCH)
    days = Sums(BankDay, "day")
    for entry in entries:
        _move_past(mark, entry)
        if entry.reason == Reason.LOAN:
            days[entry.created_at.date(),].update(loans=1, lent=entry.debt_change)
        elif entry.debt_change:
            column = "repaid" if entry.reason == Reason.REPAYMENT else "forgiven"
            days[entry.created_at.date(),][column] -= entry.debt_change
    days.save()
    now = timezone.now().timestamp()
    mark.gaps = [gap for gap in mark.gaps if gap[2] > now][-MOST_GAPS:]
    return len(entries) >= BATCH


def _move_past(mark: TallyMark, entry: LedgerEntry) -> None:
    if entry.id > mark.last_entry_id:
        if entry.id > mark.last_entry_id + 1:
            until = (entry.created_at + GAP_LIFE).timestamp()
            mark.gaps.append([mark.last_entry_id + 1, entry.id - 1, until])
        mark.last_entry_id = entry.id
        return
    mark.gaps = [
        [low, high, until]
        for first, last, until in mark.gaps
        for low, high in ((first, min(last, entry.id - 1)), (max(first, entry.id + 1), last))
        if low <= high
    ]
