"""Drills: no money, one hand at a time, and back to what the player gets wrong."""

import random
from typing import Any

from django.db.models import F
from django.db.models.functions import Greatest, Least

from games.coach.cells import drill_cells, puzzle_for
from games.coach.puzzles import OWED_FOR_A_MISTAKE, Puzzle, deal_puzzle
from games.common.errors import Stale
from games.common.transactions import writing
from games.common.upsert import add_to_totals
from games.learning.practice.selectors import Level, drill_rules, levels
from games.models import Player
from games.models.reviews import Weakness
from games.models.training import TOO_SLOW, Drill, Mastery
from games.rules.hand import Move
from games.rules.ruleset import Rules

# How often the next hand is an old mistake, while there are any.
RETURN_CHANCE = 0.5
# How often a new hand is for a cell not yet mastered. The rest are dealt, and may have three cards.
UNMASTERED_CHANCE = 0.7
# However often a mistake was made, this many right answers clear it.
MOST_OWED = 6


def visit(player: Player, game: str) -> Drill:
    """The first visit deals the first hand."""
    if drill := Drill.objects.filter(player=player, game=game).first():
        return drill
    first = _deal(Drill(player=player, game=game), just_asked="")
    with writing():
        return Drill.objects.get_or_create(player=player, game=game, defaults=first)[0]


def answer(player: Player, game: str, step: str, move: Move | None) -> None:
    """None when the clock ran out, which counts as a mistake."""
    drill = _at_step(player, game, step)
    puzzle = Puzzle.from_json(drill.puzzle)
    is_right = move is not None and puzzle.is_solved_by(move)
    key = drill.weakness or puzzle.key
    streak = drill.streak + 1 if is_right else 0
    # Outside the transaction, as it may take the chart's arithmetic.
    cell = drill_cells(puzzle.rules.with_full_shoe).get(puzzle.key)
    with writing():
        if not Drill.objects.filter(pk=drill.pk, number=drill.number, chosen="").update(
            chosen=move or TOO_SLOW,
            right=drill.right + is_right,
            streak=streak,
            best_streak=Greatest("best_streak", streak),
        ):
            raise Stale("You have already answered that hand.")
        # A hand that could not make the cell's move shows nothing about that.
        if cell and cell.cell.move in puzzle.moves:
            row, _ = Mastery.objects.get_or_create(
                player=player, game=game, key=cell.key, move=cell.cell.move
            )
            Mastery.objects.filter(pk=row.pk).update(streak=F("streak") + 1 if is_right else 0)
        if is_right:
            owing = Weakness.objects.filter(player=player, game=game, key=key, owed__gt=0)
            owing.update(owed=Least(F("owed"), MOST_OWED) - 1)
        else:
            missed = Weakness(player=player, game=game, key=key, puzzle=drill.puzzle)
            missed.owed = OWED_FOR_A_MISTAKE
            add_to_totals([missed])


def next_hand(player: Player, game: str, step: str) -> None:
    drill = _at_step(player, game, step)
    if not drill.chosen:
        raise Stale("Answer this hand first.")
    hand = _deal(drill, drill.weakness or Puzzle.from_json(drill.puzzle).key)
    with writing():
        Drill.objects.filter(pk=drill.pk, number=drill.number).update(
            number=drill.number + 1, **hand
        )


def change_settings(player: Player, game: str, settings: dict[str, Any]) -> None:
    """Other hands or rules put the hand on show away, at no cost to the score."""
    drill = visit(player, game)
    before = drill.kind, drill.preset
    for name, value in settings.items():
        setattr(drill, name, value)
    hand = _deal(drill, just_asked="") if (drill.kind, drill.preset) != before else None
    with writing():
        row = Drill.objects.filter(pk=drill.pk)
        row.update(**settings)
        if hand:
            row.filter(chosen="").update(skipped=F("skipped") + 1)
            row.update(number=F("number") + 1, **hand)


def _at_step(player: Player, game: str, step: str) -> Drill:
    drill = visit(player, game)
    if step != drill.step:
        raise Stale("That hand has gone. This is the one before you now.")
    return drill


def _deal(drill: Drill, just_asked: str) -> dict[str, Any]:
    """The fields of a drill's next hand."""
    rules = drill_rules(drill)
    if random.random() < RETURN_CHANCE and (missed := _old_mistake(drill, just_asked)):
        puzzle = Puzzle.from_json(missed.puzzle)
        if drill.preset:
            puzzle = puzzle.under(rules)
        if puzzle.fits_one_shoe:
            return {"puzzle": puzzle.to_json(), "weakness": missed.key, "chosen": ""}
    return {"puzzle": _new_hand(drill, rules, just_asked).to_json(), "weakness": "", "chosen": ""}


def _old_mistake(drill: Drill, just_asked: str) -> Weakness | None:
    owing = Weakness.objects.filter(
        player_id=drill.player_id, game=drill.game, owed__gt=0, key__startswith=drill.kind
    )
    if weaknesses := list(owing.exclude(key=just_asked)):
        return random.choices(weaknesses, [min(row.owed, MOST_OWED) for row in weaknesses])[0]
    return None


def _new_hand(drill: Drill, rules: Rules, just_asked: str) -> Puzzle:
    level = levels(drill, rules)
    unmastered = [
        cell
        for key, cell in drill_cells(rules).items()
        if key.startswith(drill.kind) and key != just_asked and level[key] is not Level.MASTERED
    ]
    if unmastered and random.random() < UNMASTERED_CHANCE:
        return puzzle_for(rules, random.choice(unmastered), random.randrange)
    while not (puzzle := deal_puzzle(rules, random.randrange)).key.startswith(drill.kind):
        pass
    return puzzle
