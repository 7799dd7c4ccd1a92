"""What a reviewed part adds to each of the coach's totals. Nothing here is saved."""

from collections.abc import Collection, Iterator
from typing import Any

from games.bank.selectors import rows_on_tables
from games.coach.guess_review import GuessReview
from games.coach.puzzles import INSURANCE, OWED_FOR_A_MISTAKE, Puzzle
from games.coach.review import RoundReview
from games.models import LedgerEntry, Part
from games.models.reviews import (
    ALL_TIME,
    BlackjackTotal,
    GuessTotal,
    HouseDay,
    Mistake,
    NetWorthDay,
    Review,
    Standing,
    Total,
    Weakness,
    week_of,
)
from games.rules.ruleset import read_rules, rules_key


def stored_review(part: Part, review: RoundReview | None) -> Review:
    """None for a part that could not be replayed."""
    figures: dict[str, Any] = {"is_damaged": True}
    if review:
        figures = {**_winnings(review), **_score(review), "variance": review.variance}
    return Review(part_id=part.pk, player_id=part.player_id, game=part.game, **figures)


def blackjack_rows(part: Part, review: RoundReview, house_variance: float) -> list[Total]:
    rules, day = rules_key(read_rules(part.round.rules)), part.round.finished_at.date()
    score = _score(review)
    called_out = review.bet if review.bet and review.bet.is_called_out else None
    both = {"rules": rules, "wagered": part.bet, **_winnings(review)}
    return [
        HouseDay(day=day, bets=1, variance=house_variance, **both),
        BlackjackTotal(
            player_id=part.player_id,
            rounds=1,
            won=int(review.net > 0),
            lost=int(review.net < 0),
            variance=review.variance,
            hinted=len(review.decisions) - score["decisions"],
            bets_called_out=int(called_out is not None),
            avoidable_loss=called_out.avoidable_loss if called_out else 0,
            **both,
            **score,
        ),
        *(
            Standing(player_id=part.player_id, game=part.game, week=week, net=review.net, **score)
            for week in (ALL_TIME, week_of(day))
        ),
        *_mistake_rows(part, review),
    ]


def guess_row(part: Part, review: GuessReview) -> GuessTotal:
    return GuessTotal(
        player_id=part.player_id,
        games=1,
        solved=int(review.solved),
        within_par=int(review.solved and review.tries <= review.par),
        over_par=review.over_par or 0,
        tries=review.tries,
        wasted=review.wasted,
    )


def net_worth_rows(round_codes: Collection[str]) -> list[NetWorthDay]:
    """From the ledger, so a review that comes late still records the figure of its own day."""
    entries = LedgerEntry.objects.filter(round_code__in=round_codes).values_list(
        "id", "player_id", "created_at", "balance_after", "debt_after"
    )
    closes = {
        (player_id, at.date()): (ledger_id, balance - debt)
        for ledger_id, player_id, at, balance, debt in sorted(entries)
    }
    # A stake that was on another table then, and still is, has not been lost.
    on_tables = rows_on_tables({player_id for player_id, _ in closes})
    days = []
    for (player_id, day), (ledger_id, worth) in closes.items():
        worth -= sum(
            row.amount for row in on_tables if row.player_id == player_id and row.pk < ledger_id
        )
        days.append(NetWorthDay(player_id=player_id, day=day, ledger_id=ledger_id, net_worth=worth))
    return days


def _score(review: RoundReview) -> dict[str, int]:
    unaided = [decision for decision in review.decisions if not decision.hinted]
    return {"decisions": len(unaided), "best": sum(decision.is_right for decision in unaided)}


def _winnings(review: RoundReview) -> dict[str, Any]:
    known = {"net": review.net, "mistakes": review.mistakes}
    if review.worth is None:
        return {**known, "worth": 0.0, "unpriced": review.net - review.mistakes}
    return {**known, "worth": review.worth, "unpriced": 0.0}


def _mistake_rows(part: Part, review: RoundReview) -> Iterator[Total]:
    for one in review.decisions:
        if not one.is_right:
            kind = {"player_id": part.player_id, "game": part.game, "key": one.key}
            moves = {"chosen": one.chosen.value, "best": one.best.value}
            yield Mistake(**kind, **moves, cost=one.cost, round_code=part.round.code)
            puzzle = Puzzle(
                one.situation.rules.with_full_shoe, one.cards, one.up, one.key == INSURANCE
            )
            if puzzle.fits_one_shoe:
                puzzle = puzzle.offering(one.values)
                yield Weakness(**kind, puzzle=puzzle.to_json(), owed=OWED_FOR_A_MISTAKE)
