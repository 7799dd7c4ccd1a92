"""The strategy chart: the best first move for each total, over the two-card hands that make it."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from games.coach.costly import costly
from games.coach.counts import ACE, TEN, full_shoe, value_name
from games.coach.deals import FIRST_HANDS, deals
from games.coach.odds import Values, best_move
from games.rules.cards import total_of
from games.rules.hand import Move
from games.rules.ruleset import Rules

# The columns, in the customary order.
UP_CARDS = (*range(2, TEN + 1), ACE)
HARD_TOTALS = range(5, 20)
SOFT_TOTALS = range(13, 21)

# Codes, taken from printed charts in English. A page shows its own language's letters.
LETTERS = {Move.DRAW: "H", Move.HOLD: "S", Move.DOUBLE: "D", Move.SPLIT: "P", Move.SURRENDER: "R"}


class Cell(NamedTuple):
    up: int
    move: Move
    # For when `move` is not on offer. None where that is Split: the pair is played as its total.
    otherwise: Move | None
    value: float

    @property
    def letters(self) -> str:
        """H, S, P, D (or else draw), Ds, Rh, Rs or Rp."""
        if self.otherwise is None or self.otherwise is self.move:
            return LETTERS[self.move]
        both = LETTERS[self.move] + LETTERS[self.otherwise].lower()
        return "D" if both == "Dh" else both


class Row(NamedTuple):
    label: str
    cells: tuple[Cell, ...]


class StrategyChart(NamedTuple):
    hard: tuple[Row, ...]
    soft: tuple[Row, ...]
    pairs: tuple[Row, ...]


@costly(kept=256)
def strategy_chart(rules: Rules) -> StrategyChart:
    if rules.penetration:
        return strategy_chart(rules.with_full_shoe)
    dealt = deals(rules, full_shoe(rules.decks))
    groups: defaultdict[tuple[str, int], list[int]] = defaultdict(list)
    for index, (low, high) in enumerate(FIRST_HANDS):
        total = total_of(low + high, low == ACE)
        kind = "pair" if low == high else "soft" if total.soft else "hard"
        groups[kind, low if low == high else total.points].append(index)

    def row(kind: str, number: int, label: str) -> Row:
        values = dealt.values_over(groups[kind, number])
        return Row(label, tuple(_cell(up, values[up]) for up in UP_CARDS))

    return StrategyChart(
        hard=tuple(row("hard", total, str(total)) for total in HARD_TOTALS),
        soft=tuple(row("soft", total, f"A,{total - 11}") for total in SOFT_TOTALS),
        pairs=tuple(row("pair", card, ",".join([value_name(card)] * 2)) for card in UP_CARDS),
    )


def chart_play(rules: Rules, hand: Sequence[int], up: int, offered: Collection[Move]) -> Move:
    """What someone who reads the chart does, of the moves on offer. An ace is 1."""
    if Move.DECLINE in offered:
        return Move.DECLINE
    chart, column = strategy_chart(rules), UP_CARDS.index(up)
    total = total_of(sum(hand), ACE in hand)
    rows, totals = (chart.soft, SOFT_TOTALS) if total.soft else (chart.hard, HARD_TOTALS)
    cells = []
    if len(hand) == 2 and hand[0] == hand[1]:
        cells.append(chart.pairs[UP_CARDS.index(hand[0])].cells[column])
    if total.points in totals:
        cells.append(rows[totals.index(total.points)].cells[column])
    listed = [move for cell in cells for move in (cell.move, cell.otherwise)]
    # Above the first row one draws, and below the last one holds. Split aces may not draw.
    unlisted = [Move.DRAW, Move.SPLIT] if total.points < totals.start else []
    return next((move for move in (*listed, *unlisted) if move and move in offered), Move.HOLD)


def _cell(up: int, values: Values) -> Cell:
    best = best_move(values)
    instead = (Move.HOLD, Move.DRAW, *([Move.SPLIT] if best is Move.SURRENDER else []))
    return Cell(up, best, None if best is Move.SPLIT else best_move(values, instead), values[best])
