"""A drill, drawn on the same felt as a table, and the chart as far as it is mastered."""

from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from games.blackjack.buttons import MoveButton
from games.blackjack.hands import HandContext, SeatContext
from games.coach.cells import drill_cells
from games.coach.chart import Cell
from games.coach.counts import with_article
from games.coach.hint import why
from games.coach.odds import best_move
from games.coach.puzzles import Puzzle
from games.common.fields import PickField
from games.learning.bars import LabelledBar, move_bars
from games.learning.practice.mastery import Level, levels
from games.learning.practice.selectors import drill_rules
from games.learning.strategy_chart import BLOCK_TITLES, ChartBlock, ChartCell, cell_picture
from games.models.reviews import Weakness
from games.models.training import TOO_SLOW, Drill
from games.rules.cards import BACK, card_name, total
from games.rules.hand import Move
from games.wording.reasons import also_right

# Each has a mark, so that colour is never the only sign.
_LEVELS = {
    Level.MASTERED: ChartCell(Level.MASTERED, "✓", "Mastered: right twice running"),
    Level.LEARNING: ChartCell(Level.LEARNING, "•", "Right once"),
    Level.MISSED: ChartCell(Level.MISSED, "✗", "To revisit"),
    Level.UNTRIED: ChartCell(Level.UNTRIED, "", "Not tried"),
}


@dataclass(slots=True)
class DrillPicture:
    rules: list[str]
    dealer: HandContext
    seats: list[SeatContext]
    weaknesses: int = 0
    status: str = ""
    spoken: str = ""
    is_right: bool = False
    moves: list[MoveButton] = field(default_factory=list)
    why: str = ""
    values: list[LabelledBar] = field(default_factory=list)


def drill_picture(drill: Drill) -> DrillPicture:
    puzzle = Puzzle.from_json(drill.puzzle)
    picture = puzzle_picture(puzzle, note="missed this one before" if drill.weakness else "")
    owing = Weakness.objects.filter(player_id=drill.player_id, game=drill.game, owed__gt=0)
    picture.weaknesses = owing.count()
    if drill.chosen:
        picture.spoken, picture.moves = "", []
        _grade(picture, puzzle, None if drill.chosen == TOO_SLOW else Move(drill.chosen))
    return picture


def puzzle_picture(puzzle: Puzzle, note: str) -> DrillPicture:
    """Before it is answered."""
    hand = HandContext(puzzle.cards, str(total(puzzle.cards)))
    picture = DrillPicture(
        rules=puzzle.rules.with_full_shoe.in_words(),
        dealer=HandContext((puzzle.up, BACK), str(total([puzzle.up]).points)),
        seats=[SeatContext(0, "You", is_mine=True, note=note, hands=(hand,))],
    )
    picture.spoken = f"Your cards: {', '.join(map(card_name, puzzle.cards))}."
    picture.status = f"You have {hand.total} against {with_article(puzzle.situation.up)}. " + (
        "Take insurance?" if puzzle.is_insurance else "What is best?"
    )
    if puzzle.withheld:
        missing = " or ".join(move.label for move in puzzle.withheld)
        picture.why = f"As at the table, there is no {missing} this time."
    picture.moves = [MoveButton(move, move.label, move.shortcut) for move in puzzle.moves]
    return picture


def mastery_context(drill: Drill) -> dict[str, Any]:
    rules = drill_rules(drill)
    level = levels(drill, rules)
    asked = "" if drill.chosen else Puzzle.from_json(drill.puzzle).key
    rows: dict[str, dict[str, list[ChartCell]]] = {}
    cells = {key: entry for key, entry in drill_cells(rules).items() if key.startswith(drill.kind)}
    for key, entry in cells.items():
        letters, meaning = _in_keys(entry.cell), cell_picture(entry.cell).words
        if key == asked:
            letters, meaning = "?", "The hand before you"
        shown = ChartCell(level[key], letters + _LEVELS[level[key]].letters, meaning)
        rows.setdefault(entry.kind, {}).setdefault(entry.label, []).append(shown)
    used = {move for entry in cells.values() for move in (entry.cell.move, entry.cell.otherwise)}
    options = {key: PickField.spelled(value) for key, value in rules.to_json().items()}
    return {
        "mastered": sum(level[key] is Level.MASTERED for key in cells),
        "cells": len(cells),
        "blocks": [ChartBlock(BLOCK_TITLES[kind], list(rows[kind].items())) for kind in rows],
        "legend": list(_LEVELS.values()),
        "moves": [move for move in Move if move in used],
        "chart_query": urlencode({"rules": options.pop("name"), **options}),
    }


def _in_keys(cell: Cell) -> str:
    """The keys are live beside this chart, and a printed chart's H or D would be the wrong one."""
    if cell.otherwise and cell.otherwise is not cell.move:
        return cell.move.shortcut + cell.otherwise.shortcut.lower()
    return cell.move.shortcut


def _grade(picture: DrillPicture, puzzle: Puzzle, chosen: Move | None) -> None:
    """None when the clock ran out."""
    values, situation = puzzle.values, puzzle.situation
    best = best_move(values)
    picture.is_right = chosen is not None and puzzle.is_solved_by(chosen)
    picture.why, picture.values = why(situation, values), move_bars(values, chosen)
    if difference := also_right(situation, values):
        picture.why = f"For these very cards, {best.label} is best. {difference}"
    if chosen is None:
        picture.status = f"Out of time. {best.label} is best."
    elif picture.is_right:
        picture.status = f"Right: {chosen.label}."
    else:
        cents = 100 * (values[best] - values[chosen])
        cost = f"{cents:.1f}¢" if cents >= 0.05 else "under 0.1¢"
        picture.status = f"{best.label} is best. {chosen.label} costs {cost} a dollar."
