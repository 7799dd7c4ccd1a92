from games.models import Table
from games.models.training import Drill
from games.rules.presets import PRESETS_BY_KEY
from games.rules.ruleset import RULE_SETS, Rules, read_rules


def drill_rules(drill: Drill) -> Rules:
    """Each hand comes from a full shoe, however deep the player's table deals."""
    if preset := PRESETS_BY_KEY.get(drill.preset):
        return preset.rules
    return own_rules(drill.player_id, drill.game).with_full_shoe


def own_rules(player_id: int, game: str) -> Rules:
    """Those of the player's own table."""
    own = Table.objects.filter(owner_id=player_id, game=game).only("rules").first()
    return read_rules(own.rules) if own else RULE_SETS[game]
