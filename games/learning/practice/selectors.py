from enum import StrEnum

from games.coach.cells import drill_cells
from games.models import Table
from games.models.reviews import Weakness
from games.models.training import Drill, Mastery
from games.rules.presets import PRESETS_BY_KEY
from games.rules.ruleset import RULE_SETS, Rules, read_rules

STREAK_TO_MASTER = 2


def drill_rules(drill: Drill) -> Rules:
    """Each hand comes from a full shoe, however deep the player's table deals."""
    if preset := PRESETS_BY_KEY.get(drill.preset):
        return preset.rules
    return own_rules(drill.player_id, drill.game).with_full_shoe


def own_rules(player_id: int, game: str) -> Rules:
    """Those of the player's own table."""
    own = Table.objects.filter(owner_id=player_id, game=game).only("rules").first()
    return read_rules(own.rules) if own else RULE_SETS[game]


class Level(StrEnum):
    """How well a player knows a cell of the chart."""

    MASTERED = "mastered"
    LEARNING = "learning"
    MISSED = "missed"
    UNTRIED = "untried"


def levels(drill: Drill, rules: Rules) -> dict[str, Level]:
    """For each of `drill_cells`. A mistake at a table counts too, until it is cleared."""
    theirs = {"player_id": drill.player_id, "game": drill.game}
    owed = set(Weakness.objects.filter(**theirs, owed__gt=0).values_list("key", flat=True))
    rows = Mastery.objects.filter(**theirs).values_list("key", "move", "streak")
    streaks = {(key, move): streak for key, move, streak in rows}

    def level(key: str, move: str) -> Level:
        if key in owed:
            return Level.MISSED
        streak = streaks.get((key, move), 0)
        if streak >= STREAK_TO_MASTER:
            return Level.MASTERED
        return Level.LEARNING if streak else Level.UNTRIED

    return {key: level(key, one.cell.move) for key, one in drill_cells(rules).items()}
