"""Checks that each round of a lasting shoe was dealt from what the round before it left."""

from collections import Counter
from collections.abc import Iterator

from django.db.models import Q

from games.models import Round
from games.rules.lasting_shoe import discards_for, tray_after
from games.rules.ruleset import read_rules


def rounds_of_lasting_shoes(batch: int) -> Iterator[tuple[Round, Round | None]]:
    """Each with the one before it at its table, if that was from a lasting shoe too."""
    lasting = Round.objects.filter(Q(rules__has_key="penetration") | ~Q(discards=""))
    before = None
    for one in lasting.order_by("table_id", "number").iterator(batch):
        follows = before and (before.table_id, before.number + 1) == (one.table_id, one.number)
        yield one, before if follows else None
        before = one


def broken_chain(one: Round, before: Round | None) -> Iterator[str]:
    rules, log = read_rules(one.rules), one.log
    tray = tray_after(before.log.game() if before else None, rules)
    due = discards_for(rules, tray, log.seat_count)
    if Counter(log.discards) == Counter(due):
        return
    if not due:
        yield f"{one} has {len(log.discards)} discards, but it should have started a new shoe."
    elif not log.discards:
        yield f"{one} starts a new shoe, but no shuffle was due."
    else:
        yield f"{one}: its discards are not the discards and cards of the round before."
