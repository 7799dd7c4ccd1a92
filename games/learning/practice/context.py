"""A drill, drawn on the same felt as a table, and the chart as far as it is mastered."""

from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.blackjack.buttons import MoveButton, move_buttons
from games.blackjack.hands import HandContext, SeatContext
from games.coach.cells import drill_cells
from games.coach.chart import Cell
from games.coach.odds import best_move
from games.coach.puzzles import Puzzle
from games.common.fields import PickField
from games.learning.bars import LabelledBar, move_bars
from games.learning.practice.selectors import Level, drill_rules, levels
from games.learning.strategy_chart import BLOCK_TITLES, ChartBlock, ChartCell, cell_context
from games.models.reviews import Weakness
from games.models.training import TOO_SLOW, Drill
from games.rules.cards import BACK, total
from games.rules.hand import Move
from games.wording.cards import a_card_of, card_name, total_name
from games.wording.moves import move_key, move_label
from games.wording.numbers import number
from games.wording.reasons import also_right, why
from games.wording.rules import rules_in_words

# Each has a mark, so that colour is never the only sign.
_MARKS = {Level.MASTERED: "✓", Level.LEARNING: "•", Level.MISSED: "✗", Level.UNTRIED: ""}
_LEVELS = {
    # Translators: these four say how well a cell of the chart is known.
    Level.MASTERED: gettext_lazy("Mastered: right twice running"),
    Level.LEARNING: gettext_lazy("Right once"),
    Level.MISSED: gettext_lazy("To revisit"),
    Level.UNTRIED: gettext_lazy("Not tried"),
}


@dataclass(slots=True)
class DrillContext:
    rules: list[str]
    dealer: HandContext
    seats: list[SeatContext]
    weaknesses: int = 0
    status: str = ""
    spoken: str = ""
    is_right: bool = False
    moves: tuple[MoveButton, ...] = ()
    why: str = ""
    values: list[LabelledBar] = field(default_factory=list)


def drill_context(drill: Drill) -> DrillContext:
    puzzle = Puzzle.from_json(drill.puzzle)
    shown = puzzle_context(puzzle, note=_("missed this one before") if drill.weakness else "")
    owing = Weakness.objects.filter(player_id=drill.player_id, game=drill.game, owed__gt=0)
    shown.weaknesses = owing.count()
    if drill.chosen:
        shown.spoken, shown.moves = "", ()
        _grade(shown, puzzle, None if drill.chosen == TOO_SLOW else Move(drill.chosen))
    return shown


def puzzle_context(puzzle: Puzzle, note: str) -> DrillContext:
    """Before it is answered."""
    hand = HandContext(puzzle.cards, total_name(total(puzzle.cards)))
    shown = DrillContext(
        rules=rules_in_words(puzzle.rules.with_full_shoe),
        dealer=HandContext((puzzle.up, BACK), str(total([puzzle.up]).points)),
        seats=[SeatContext(0, _("You"), is_mine=True, note=note, hands=(hand,))],
    )
    shown.spoken = _("Your cards: %(cards)s.") % {"cards": ", ".join(map(card_name, puzzle.cards))}
    if puzzle.is_insurance:
        question = _("You have %(total)s against %(card)s. Take insurance?")
    else:
        question = _("You have %(total)s against %(card)s. What is best?")
    shown.status = question % {"total": hand.total, "card": a_card_of(puzzle.situation.up)}
    if puzzle.withheld:
        missing = get_text_list([move_label(move) for move in puzzle.withheld])
        # Translators: the blank names buttons, such as "Double or Split".
        shown.why = _("As at the table, there is no %(moves)s this time.") % {"moves": missing}
    shown.moves = move_buttons(puzzle.moves)
    return shown


def mastery_context(drill: Drill) -> dict[str, Any]:
    rules = drill_rules(drill)
    level = levels(drill, rules)
    asked = "" if drill.chosen else Puzzle.from_json(drill.puzzle).key
    rows: dict[str, dict[str, list[ChartCell]]] = {}
    cells = {key: entry for key, entry in drill_cells(rules).items() if key.startswith(drill.kind)}
    for key, entry in cells.items():
        letters, meaning = _in_keys(entry.cell), cell_context(entry.cell).words
        if key == asked:
            letters, meaning = "?", _("The hand before you")
        shown = ChartCell(level[key], letters + _MARKS[level[key]], meaning)
        rows.setdefault(entry.kind, {}).setdefault(entry.label, []).append(shown)
    used = {move for entry in cells.values() for move in (entry.cell.move, entry.cell.otherwise)}
    options = {key: PickField.spelled(value) for key, value in rules.to_json().items()}
    return {
        "mastered": sum(level[key] is Level.MASTERED for key in cells),
        "cells": len(cells),
        "blocks": [ChartBlock(str(BLOCK_TITLES[kind]), list(rows[kind].items())) for kind in rows],
        "legend": [ChartCell(one, _MARKS[one], str(_LEVELS[one])) for one in Level],
        "moves": [(move_key(move), move_label(move)) for move in Move if move in used],
        "chart_query": urlencode({"rules": options.pop("name"), **options}),
    }


def _in_keys(cell: Cell) -> str:
    """The keys are live beside this chart, and a printed chart's H or D would be the wrong one."""
    if cell.otherwise and cell.otherwise is not cell.move:
        return move_key(cell.move) + move_key(cell.otherwise).lower()
    return move_key(cell.move)


def _grade(shown: DrillContext, puzzle: Puzzle, chosen: Move | None) -> None:
    """None when the clock ran out."""
    values, situation = puzzle.values, puzzle.situation
    best = best_move(values)
    shown.is_right = chosen is not None and puzzle.is_solved_by(chosen)
    shown.why, shown.values = why(situation, values), move_bars(values, chosen)
    blanks = {"best": move_label(best)}
    if difference := also_right(situation, values):
        shown.why = _("For these very cards, %(best)s is best.") % blanks + " " + difference
    if chosen is None:
        shown.status = _("Out of time. %(best)s is best.") % blanks
    elif shown.is_right:
        # Translators: the answer was correct.
        shown.status = _("Right: %(move)s.") % {"move": move_label(chosen)}
    else:
        cents = 100 * (values[best] - values[chosen])
        if cents >= 0.05:
            sentence = _("%(best)s is best. %(move)s costs %(cents)s¢ a dollar.")
        else:
            sentence = _("%(best)s is best. %(move)s costs under 0.1¢ a dollar.")
        shown.status = sentence % {
            **blanks,
            "move": move_label(chosen),
            "cents": number(cents, ".1f"),
        }
