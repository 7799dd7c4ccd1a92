"""What counts as a right decision, wherever one is scored."""

from collections.abc import Collection

from games.coach.chart import chart_play
from games.coach.count import true_count_of
from games.coach.indices.plays import IndexSource
from games.coach.indices.published import published_indices
from games.coach.odds import TIE, Values, best_move
from games.coach.situation import Situation
from games.rules.hand import Move


def is_right(
    situation: Situation, values: Values, chosen: Move, indices: IndexSource = published_indices
) -> bool:
    """The exact best of the moves on offer, the chart's, or on a lasting shoe the index play.

    Nobody can play every card exactly.
    """
    return (
        values[chosen] >= max(values.values()) - TIE
        or chosen is chart_move(situation, values)
        or chosen is index_move(situation, values, indices)
    )


def share_right(right: int, decisions: int, digits: int) -> str:
    """The nearest percentage, but never 100% for flawed play or 0% for some right moves."""
    scale = 10**digits
    steps = (200 * scale * right + decisions) // (2 * decisions)
    if steps == 100 * scale and right < decisions:
        return f"over {100 - 1 / scale:g}%"
    return f"under {1 / scale:g}%" if right and not steps else f"{steps / scale:g}%"


def chart_move(situation: Situation, offered: Collection[Move]) -> Move:
    return chart_play(situation.rules, situation.hand, situation.up, offered)


def index_move(
    situation: Situation, offered: Collection[Move], indices: IndexSource
) -> Move | None:
    """None unless the shoe lasts, and an index play decides this hand."""
    if not situation.rules.penetration:
        return None
    listed = indices(situation.rules)
    play = listed.play_for(situation.hand, situation.up, offered)
    return play.at(true_count_of(situation, listed.system)) if play else None


def also_right(
    situation: Situation, values: Values, indices: IndexSource = published_indices
) -> str:
    """Says so where the chart or the index play is not the exact best. Otherwise empty."""
    best, by_chart = best_move(values), chart_move(situation, values)
    by_count = index_move(situation, values, indices)
    if by_count and by_count not in (best, by_chart):
        return f"The index play is {by_count.label}, which counts as right too."
    if by_chart is not best:
        return f"The chart says {by_chart.label}, which counts as right too."
    return ""
