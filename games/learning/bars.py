"""Labelled horizontal bars, for `learning/bars.html`."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from django.utils.translation import pgettext

from games.coach.odds import Values, best_move
from games.rules.hand import Move
from games.wording.moves import move_label
from games.wording.numbers import number


class LabelledBar(NamedTuple):
    label: str
    # "best", "yours" or empty.
    note: str
    text: str
    is_negative: bool
    # Percentages of the track.
    zero: str
    left: str
    width: str


def bars(
    amounts: Mapping[str, float],
    written: Callable[[float], str],
    notes: Mapping[str, str] | None = None,
) -> list[LabelledBar]:
    low, high = min(0, *amounts.values()), max(0, *amounts.values())

    def percent(length: float) -> str:
        return f"{100 * length / (high - low or 1):.1f}"

    return [
        LabelledBar(
            label,
            note=(notes or {}).get(label, ""),
            text=written(amount),
            is_negative=amount < 0,
            zero=percent(-low),
            left=percent(min(amount, 0) - low),
            width=percent(abs(amount)),
        )
        for label, amount in amounts.items()
    ]


def move_bars(values: Values, chosen: Move | None = None) -> list[LabelledBar]:
    """Best first, in cents for each dollar of the first bet."""
    best = best_move(values)
    notes = {move_label(chosen): "yours"} if chosen else {}
    notes[move_label(best)] = "best"
    ranked = sorted(values, key=lambda move: (move is not best, -values[move]))
    return bars({move_label(move): values[move] for move in ranked}, cents_a_dollar, notes)


def cents_a_dollar(value: float) -> str:
    return in_cents(number(value * 100, "+.1f") if value else "0")


def in_cents(written: str) -> str:
    return pgettext("money", "%(cents)s¢") % {"cents": written}
