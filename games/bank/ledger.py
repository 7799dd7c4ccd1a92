"""The one place where money moves."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone

from games.common import prepared
from games.common.errors import Stale
from games.common.transactions import lock_player, one_time_key, writing
from games.models import LedgerEntry, Player, Reason
from games.rules.errors import Refusal
from games.rules.money import Cents


def post(
    player: Player,
    reason: Reason,
    amount: int,
    *,
    key: str,
    debt_change: int = 0,
    round_code: str = "",
    note: str = "",
) -> None:
    """Adds a row and moves the balance with it. The caller holds the player's lock."""
    if not prepared.add_money(player.pk, amount, debt_change):
        raise Refusal("That is more than the balance of %(amount)s.", amount=Cents(player.balance))
    player.balance += amount
    player.debt += debt_change
    entry = LedgerEntry(
        player_id=player.pk,
        key=key,
        reason=reason,
        amount=amount,
        debt_change=debt_change,
        balance_after=player.balance,
        debt_after=player.debt,
        round_code=round_code,
        note=note,
        created_at=timezone.now(),
    )
    prepared.save(entry)


@contextmanager
def once(purpose: str, player: Player, form_key: str) -> Iterator[str]:
    """A transaction with the player locked, unless the form is a repeat. Gives the row's key."""
    key = one_time_key(purpose, player, form_key)
    with writing():
        lock_player(player)
        refuse_repeat(key)
        yield key


def refuse_repeat(key: str) -> None:
    if LedgerEntry.objects.filter(key=key).exists():
        raise Stale("That was already done.")
