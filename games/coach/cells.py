"""The chart's cells that are worth a drill, and a hand for each."""

from functools import lru_cache
from typing import NamedTuple

from games.coach.chart import HARD_TOTALS, Cell, strategy_chart
from games.coach.counts import hard_hands
from games.coach.picking import one_of, take_card
from games.coach.puzzles import Below, Puzzle
from games.coach.question import read_hand
from games.coach.situation import situation
from games.rules.cards import DECK
from games.rules.ruleset import Rules

TwoCards = tuple[int, ...]


class DrillCell(NamedTuple):
    # "hard", "soft" or "pair", and its row there.
    kind: str
    label: str
    cell: Cell
    hands: list[TwoCards]
    # As `Puzzle.key` names it.
    key: str


@lru_cache(maxsize=64)
def drill_cells(rules: Rules) -> dict[str, DrillCell]:
    """By key, in the chart's order. Hard totals with only one sensible move are left out."""
    chart, hard = strategy_chart(rules), range(8 if rules.is_casino else 11, 18)
    rows = [
        *(("hard", chart.hard[HARD_TOTALS.index(total)], hard_hands(total)) for total in hard),
        *(("soft", row, [tuple(read_hand(row.label))]) for row in chart.soft),
        *(("pair", row, [tuple(read_hand(row.label))]) for row in chart.pairs if rules.is_casino),
    ]
    cells = (
        DrillCell(kind, row.label, cell, hands, situation(rules, hands[0], cell.up).key)
        for kind, row, hands in rows
        for cell in row.cells
    )
    return {one.key: one for one in cells}


def puzzle_of(rules: Rules, hand: tuple[int, ...], up: int, below: Below) -> Puzzle:
    """Any cards with these values."""
    shoe = list(DECK) * rules.decks
    first, second, *more = (take_card(shoe, below, value) for value in hand)
    two = (first, second) if below(2) else (second, first)
    return Puzzle(rules, (*two, *more), take_card(shoe, below, up))


def puzzle_for(rules: Rules, cell: DrillCell, below: Below) -> Puzzle:
    return puzzle_of(rules, one_of(cell.hands, below), cell.cell.up, below)
