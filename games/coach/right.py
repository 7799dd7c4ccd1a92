"""What counts as a right decision, wherever one is scored."""

from collections.abc import Collection

from games.coach.chart import chart_play
from games.coach.count import true_count_of
from games.coach.indices.plays import IndexSource
from games.coach.indices.published import published_indices
from games.coach.odds import TIE, Values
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
