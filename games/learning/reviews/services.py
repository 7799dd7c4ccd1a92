"""Stores the review of each finished round, once, off the move's path."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from math import sqrt
from typing import NamedTuple

from django.db import connection, transaction
from django.db.models import Exists, F, OuterRef, Q

from games.coach.review import RoundReview
from games.common.transactions import idle_limit, writing
from games.common.upsert import add_to_totals
from games.common.worker import as_chore
from games.learning.reviews import rows as review_rows
from games.learning.reviews.selectors import blackjack_review, guess_review
from games.learning.totals import reviews_are_waiting
from games.models import GameKind, Part, Round, Table
from games.models.reviews import Review, Total, Weakness
from games.tables.services import refresh
from games.tables.state import TableKey

logger = logging.getLogger(__name__)

# A batch is this many rounds, or as many of them as are judged in this time.
BATCH_ROUNDS = 15
BATCH_SECONDS = 0.25
# A batch waits for pages, and beside players at full speed the worker gets little of a core.
LONGEST_ROUND_SECONDS = 120


class _Judged(NamedTuple):
    part: Part
    review: Review | None
    totals: list[Total]


def review_waiting() -> bool:
    """One batch. True if it had to leave some rounds out."""
    with _next_rounds() as round_ids:
        judged = _judge_batch(round_ids) if round_ids else []
        if not judged or not _store(judged):
            return False
    _redraw_podiums({seat.part.round.table_id for seat in judged})
    # Rounds that ended meanwhile wait for the next look, as many small batches would slow moves.
    is_cut_short = len({seat.part.round_id for seat in judged}) < len(round_ids)
    return is_cut_short or (len(round_ids) == BATCH_ROUNDS and reviews_are_waiting())


@contextmanager
def _next_rounds() -> Iterator[list[int]]:
    """The oldest that no other process is reviewing. One that is killed lets go of its own."""
    queue = Part.objects.filter(is_reviewed=False)
    # A round is taken by its first part, so that two processes never hold half of it each.
    firsts = queue.filter(~Exists(queue.filter(round=OuterRef("round"), seat__lt=OuterRef("seat"))))
    free = firsts.order_by("id").select_for_update(skip_locked=True, no_key=True)
    # SQLite has no row locks, and there a transaction would hold up every move.
    with transaction.atomic() if connection.features.has_select_for_update else nullcontext():
        yield list(free.values_list("round_id", flat=True)[:BATCH_ROUNDS])


def _redraw_podiums(table_ids: set[int]) -> None:
    """They show accuracy, which was not known when the last round was settled."""
    last_round = F("first_round") + F("round_limit") - 1
    ended = Q(rounds_started=last_round) | Q(rounds_started=F("first_round") - 1)
    tables = Table.objects.filter(ended, pk__in=table_ids, round_limit__gt=0, closed_at=None)
    for code in list(tables.values_list("code", flat=True)):
        refresh(TableKey(code))


def _judge_batch(round_ids: list[int]) -> list[_Judged]:
    rounds = Round.objects.filter(pk__in=round_ids).order_by("id").prefetch_related("parts")
    with idle_limit(LONGEST_ROUND_SECONDS):
        return as_chore(_judge_rounds, list(rounds))


def _judge_rounds(rounds: list[Round]) -> list[_Judged]:
    judged: list[_Judged] = []
    deadline = time.monotonic() + BATCH_SECONDS
    for finished in rounds:
        judged += _judge_round(finished)
        if time.monotonic() > deadline:
            break
    return judged


def _judge_round(finished: Round) -> list[_Judged]:
    """Every seat, as each one's share of the house's variance depends on the others."""
    parts = list(finished.parts.all())
    try:
        if finished.game == GameKind.GUESS:
            return [
                _Judged(part, None, [review_rows.guess_row(part, guess_review(part))])
                for part in parts
            ]
        return _judge_blackjack(parts)
    except Exception as error:
        # No query runs above, so trying again would only fail again and hold up the queue.
        logger.error("Round %s cannot be reviewed, and is left out: %r", finished.code, error)
        return [_Judged(part, review_rows.stored_review(part, None), []) for part in parts]


def _judge_blackjack(parts: list[Part]) -> list[_Judged]:
    reviews = [(part, _checked_review(part)) for part in parts if part.bet]
    # Seats share a dealer. At worst they win and lose as one, and their deviations add up.
    spread = sum(sqrt(review.variance) for _, review in reviews)
    judged = [_Judged(part, None, []) for part in parts if not part.bet]
    for part, review in reviews:
        totals = review_rows.blackjack_rows(part, review, spread * sqrt(review.variance))
        judged.append(_Judged(part, review_rows.stored_review(part, review), totals))
    return judged


def _checked_review(part: Part) -> RoundReview:
    review = blackjack_review(part)
    if review.net != part.net:
        raise ValueError(f"{part} was paid {part.net} cents, but the replay gives {review.net}.")
    return review


def _store(judged: list[_Judged]) -> bool:
    """The mark and the totals are one transaction, so a crash or a rival doubles nothing."""
    closes = review_rows.net_worth_rows({seat.part.round.code for seat in judged})
    with writing():
        batch = Part.objects.filter(pk__in=[seat.part.pk for seat in judged]).order_by("id")
        marks = batch.select_for_update(no_key=True).values_list("id", "is_reviewed")
        claimed = {part_id for part_id, is_reviewed in marks if not is_reviewed}
        if not claimed:
            return False
        ours = [seat for seat in judged if seat.part.pk in claimed]
        Part.objects.filter(pk__in=claimed).update(is_reviewed=True)
        # An upgrade can send a part back. Its mistakes have been set for practice once already.
        earlier = Review.objects.filter(pk__in=claimed)
        if again := set(earlier.values_list("pk", flat=True)):
            earlier.delete()
        Review.objects.bulk_create(seat.review for seat in ours if seat.review)
        totals = [
            row
            for seat in ours
            for row in seat.totals
            if not (isinstance(row, Weakness) and seat.part.pk in again)
        ]
        add_to_totals([*closes, *totals])
    return True
