"""The audit's check that every ledger row has a cause. Each finding is a player's id and a line.

Here a row is tied to a round, a loan, an opening balance, the rules of a fresh start or the
admin's log. Whether the amounts agree with the rounds and the loans is checked in audit.py.
"""

from collections import defaultdict
from collections.abc import Iterator

from django.contrib.admin.models import LogEntry
from django.db.models import Count, Exists, F, OuterRef, Q

from games.models import LedgerEntry, Player, Reason, Round
from games.models.bank import UnloggedAdjustment
from games.models.reviews import week_of
from games.rules.money import MIN_BET, dollars

Finding = tuple[int, str]

STAFF_REASONS = (Reason.ADJUSTMENT, Reason.RESET, Reason.FORGIVEN)


def unaccounted_rows() -> Iterator[Finding]:
    yield from _misshapen()
    yield from _without_player()
    yield from _openings()
    yield from _fresh_starts()
    yield from _not_in_the_log()


def _misshapen() -> Iterator[Finding]:
    in_round, outside = ~Q(round_code="") & Q(debt_change=0), Q(round_code="")
    is_finished = Exists(Round.objects.filter(code=OuterRef("round_code")))
    is_borrowed = Q(debt_change=F("amount"))
    was_broke = Q(balance_after__lt=F("amount") + MIN_BET)
    shapes = {
        Reason.STAKE: (in_round & Q(amount__lt=0), "a stake on a round"),
        Reason.REFUND: (in_round & Q(amount__gt=0), "a stake returned from a round"),
        Reason.PAYOUT: (in_round & Q(is_finished, amount__gte=0), "a payout of a finished round"),
        Reason.LOAN: (outside & is_borrowed & Q(amount__gt=0), "a loan"),
        Reason.REPAYMENT: (outside & is_borrowed & Q(amount__lt=0), "a repayment"),
        Reason.OPENING: (outside & Q(amount__gte=0, debt_change=0), "a starting balance"),
        Reason.ADJUSTMENT: (outside & Q(debt_change=0), "an adjustment"),
        Reason.RESET: (outside & Q(debt_change__lte=0), "a reset"),
        Reason.FORGIVEN: (outside & Q(amount=0, debt_change__lt=0), "a forgiven loan"),
        Reason.AFRESH: (
            outside & was_broke & Q(debt_change__lt=0, debt_after=0),
            "a fresh start by someone broke and in debt",
        ),
    }
    sound = Q(*(Q(reason=reason) & shape for reason, (shape, _) in shapes.items()), _connector=Q.OR)
    rows = LedgerEntry.objects.exclude(sound).order_by("id")
    for row_id, player, reason in rows.values_list("id", "player_id", "reason").iterator():
        what = shapes[Reason(reason)][1] if reason in shapes else "anything that moves money"
        yield player, f'ledger row {row_id} is marked "{reason}", but is not {what}.'


def _without_player() -> Iterator[Finding]:
    rows = LedgerEntry.objects.exclude(Exists(Player.objects.filter(pk=OuterRef("player_id"))))
    for player, count in rows.values_list("player_id").annotate(Count("id")).order_by("player_id"):
        yield player, f"there is no such player, but the ledger has rows for them: {count}."


def _openings() -> Iterator[Finding]:
    earlier = LedgerEntry.objects.filter(player=OuterRef("player"), id__lt=OuterRef("id"))
    late = LedgerEntry.objects.filter(Exists(earlier), reason=Reason.OPENING).order_by("id")
    for row_id, player in late.values_list("id", "player_id"):
        yield player, f"ledger row {row_id} is a starting balance, but is not their first row."
    opening = LedgerEntry.objects.filter(player=OuterRef("pk"), reason=Reason.OPENING)
    for player in Player.objects.exclude(Exists(opening)).values_list("id", flat=True):
        yield player, "the ledger has no starting balance."


def _fresh_starts() -> Iterator[Finding]:
    opening = LedgerEntry.objects.filter(player=OuterRef("player"), reason=Reason.OPENING)
    rows = LedgerEntry.objects.filter(reason=Reason.AFRESH).annotate(
        is_as_opened=Exists(opening.filter(amount=OuterRef("balance_after")))
    )
    weeks = set()
    for row in rows.order_by("id").iterator():
        if not row.is_as_opened:
            yield row.player_id, f"ledger row {row.pk} starts afresh with the wrong balance."
        week = (row.player_id, week_of(row.created_at.date()))
        if week in weeks:
            yield row.player_id, f"ledger row {row.pk} starts afresh a second time in one week."
        weeks.add(week)


def _not_in_the_log() -> Iterator[Finding]:
    """An entry accounts for one row: one of its player's, whose note and figures it repeats."""
    unused: defaultdict[str | None, list[str]] = defaultdict(list)
    log = LogEntry.objects.filter(content_type__app_label="games", content_type__model="player")
    for subject, message in log.order_by("id").values_list("object_id", "change_message"):
        unused[subject].append(message)
    rows = LedgerEntry.objects.filter(reason__in=STAFF_REASONS).order_by("id")
    for row in rows.exclude(pk__in=UnloggedAdjustment.objects.values("pk")).iterator():
        messages = unused[str(row.player_id)]
        if found := next((message for message in messages if _tells_of(message, row)), None):
            messages.remove(found)
        else:
            yield row.player_id, f"ledger row {row.pk} ({row.reason}) is not in the admin's log."


def _tells_of(message: str, row: LedgerEntry) -> bool:
    figures = {
        Reason.ADJUSTMENT: (abs(row.amount), row.balance_after),
        Reason.RESET: (row.balance_after, row.balance_after - row.amount, -row.debt_change),
        Reason.FORGIVEN: (-row.debt_change,),
    }[Reason(row.reason)]
    deed = message.removesuffix(row.note)
    return deed != message and all(dollars(cents) in deed for cents in figures)
