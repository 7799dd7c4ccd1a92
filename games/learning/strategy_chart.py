"""The strategy chart and the index plays, as they are shown and printed."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from games.coach.chart import UP_CARDS, Cell, strategy_chart
from games.coach.count import CountSystem
from games.coach.counts import value_name
from games.coach.indices.plays import IndexPlay
from games.coach.indices.ranking import index_list, other_plays
from games.coach.returns import round_return
from games.coach.rule_names import rules_title
from games.rules.hand import Move
from games.rules.presets import preset_of
from games.rules.ruleset import Rules

# In the words that the letters stand for, whichever the viewer's buttons use.
_LEGEND = {
    "H": "Hit",
    "S": "Stand",
    "D": "Double if allowed, otherwise hit",
    "Ds": "Double if allowed, otherwise stand",
    "P": "Split",
    "Rh": "Surrender if allowed, otherwise hit",
    "Rs": "Surrender if allowed, otherwise stand",
    "Rp": "Surrender if allowed, otherwise split",
}


class ChartCell(NamedTuple):
    # Its CSS class.
    look: str
    letters: str
    words: str


class ChartBlock(NamedTuple):
    title: str
    rows: list[tuple[str, list[ChartCell]]]
    columns: tuple[str, ...] = tuple(map(value_name, UP_CARDS))


BLOCK_TITLES = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}


def indices_context(
    rules: Rules, system: CountSystem, *, with_rest: bool = False
) -> dict[str, Any]:
    listed = index_list(rules, system)
    rest = other_plays(rules, system) if with_rest else ()
    return {**listed._asdict(), "rows": _index_rows(listed.plays), "rest": _index_rows(rest)}


def _index_rows(plays: Iterable[IndexPlay]) -> list[tuple[str, str, str]]:
    """Each play's name, its other move unless that is the usual one, and its index."""
    usual = (Move.DRAW, Move.DECLINE)
    return [
        (play.name, "" if play.below in usual else play.below.label, signed_count(play.from_count))
        for play in plays
    ]


def signed_count(count: int) -> str:
    return f"{count:+}".replace("-", "\N{MINUS SIGN}") if count else "0"


def cell_picture(cell: Cell) -> ChartCell:
    if cell.otherwise and cell.otherwise is not cell.move:
        meaning = f"{cell.move.label} if allowed, otherwise {cell.otherwise.label}"
    else:
        meaning = cell.move.label
    return ChartCell(cell.move, cell.letters, meaning)


def _in_legend(cell: ChartCell) -> ChartCell:
    meaning = _LEGEND[cell.letters]
    is_renamed = cell.letters in ("H", "S") and cell.words != meaning
    return cell._replace(words=f"{meaning} ({cell.words})" if is_renamed else meaning)


def chart_context(rules: Rules) -> dict[str, Any]:
    chart, returns = strategy_chart(rules), round_return(rules.with_full_shoe)
    blocks = [
        ChartBlock(title, [(row.label, list(map(cell_picture, row.cells))) for row in rows])
        for title, rows in zip(BLOCK_TITLES.values(), chart, strict=True)
    ]
    used = {cell.letters: cell for block in blocks for _, cells in block.rows for cell in cells}
    preset = preset_of(rules)
    return {
        "title": f"{preset.title} rules" if preset else rules_title(rules),
        "rules": rules,
        "house_edge": f"{-returns.optimal:.4%}",
        "edge_like_dealer": f"{-returns.like_dealer:.4%}",
        "blocks": blocks,
        "legend": [_in_legend(used[letters]) for letters in _LEGEND if letters in used],
        "can_split": "P" in used,
    }
