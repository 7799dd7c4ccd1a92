"""The strategy chart and the index plays, as they are shown and printed."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.coach.chart import UP_CARDS, Cell, strategy_chart
from games.coach.count import CountSystem
from games.coach.counts import value_name
from games.coach.indices.plays import IndexPlay
from games.coach.indices.ranking import index_list, other_plays
from games.coach.returns import round_return
from games.rules.hand import Move
from games.rules.presets import preset_of
from games.rules.ruleset import Rules
from games.wording.cards import play_name
from games.wording.moves import move_label
from games.wording.numbers import percent, signed_count
from games.wording.rules import preset_title, rules_in_words, rules_title

_LETTERS = {
    # Translators: one capital for each of the five moves, all different, as charts in your
    # language print them. Each should suit its word in the legend. A small second letter is the
    # move to make when the first is not allowed.
    "H": pgettext_lazy("a chart's letter for Hit", "H"),
    "S": pgettext_lazy("a chart's letter for Stand", "S"),
    "D": pgettext_lazy("a chart's letter for Double", "D"),
    "P": pgettext_lazy("a chart's letter for Split", "P"),
    "R": pgettext_lazy("a chart's letter for Surrender", "R"),
}
# In the words that the letters stand for, whichever the viewer's buttons use.
_LEGEND = {
    # Translators: the word that the letter stands for. If the button has another, both are shown.
    "H": pgettext_lazy("a chart's legend", "Hit"),
    "S": pgettext_lazy("a chart's legend", "Stand"),
    "D": pgettext_lazy("a chart's legend", "Double if allowed, otherwise hit"),
    "Ds": pgettext_lazy("a chart's legend", "Double if allowed, otherwise stand"),
    "P": pgettext_lazy("a chart's legend", "Split"),
    "Rh": pgettext_lazy("a chart's legend", "Surrender if allowed, otherwise hit"),
    "Rs": pgettext_lazy("a chart's legend", "Surrender if allowed, otherwise stand"),
    "Rp": pgettext_lazy("a chart's legend", "Surrender if allowed, otherwise split"),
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


BLOCK_TITLES = {
    "hard": gettext_lazy("Hard totals"),
    "soft": gettext_lazy("Soft totals"),
    "pair": gettext_lazy("Pairs"),
}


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
        (
            play_name(play),
            "" if play.below in usual else move_label(play.below),
            signed_count(play.from_count),
        )
        for play in plays
    ]


def cell_context(cell: Cell) -> ChartCell:
    meaning = move_label(cell.move)
    if cell.otherwise and cell.otherwise is not cell.move:
        blanks = {"move": meaning, "other": move_label(cell.otherwise)}
        meaning = _("%(move)s if allowed, otherwise %(other)s") % blanks
    first, *second = (str(_LETTERS[code]) for code in cell.letters.upper())
    return ChartCell(cell.move, first + "".join(second).lower(), meaning)


def _in_legend(cell: Cell) -> ChartCell:
    shown, meaning = cell_context(cell), str(_LEGEND[cell.letters])
    is_renamed = cell.letters in ("H", "S", "P") and shown.words != meaning
    return shown._replace(words=f"{meaning} ({shown.words})" if is_renamed else meaning)


def _chart_title(rules: Rules) -> str:
    if preset := preset_of(rules):
        # Translators: the blank is a kind of table, such as "Atlantic City" or "European".
        return _("Strategy chart for %(preset)s rules") % {"preset": preset_title(preset)}
    # Translators: the blank is "Classic", or such as "Casino: 2 decks".
    return _("Strategy chart for %(rules)s") % {"rules": rules_title(rules)}


def chart_context(rules: Rules) -> dict[str, Any]:
    chart, returns = strategy_chart(rules), round_return(rules.with_full_shoe)
    blocks = [
        ChartBlock(str(title), [(row.label, list(map(cell_context, row.cells))) for row in rows])
        for title, rows in zip(BLOCK_TITLES.values(), chart, strict=True)
    ]
    used = {cell.letters: cell for rows in chart for row in rows for cell in row.cells}
    return {
        "title": _chart_title(rules),
        "rules": rules,
        "rules_in_words": rules_in_words(rules),
        "house_edge": percent(-returns.optimal, ".4f"),
        "edge_like_dealer": percent(-returns.like_dealer, ".4f"),
        "blocks": blocks,
        "legend": [_in_legend(used[letters]) for letters in _LEGEND if letters in used],
        "can_split": "P" in used,
    }
