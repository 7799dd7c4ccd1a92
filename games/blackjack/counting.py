"""A player's count, and its index plays as a page gets them."""

from functools import lru_cache, partial

from games.coach.count import HI_LO, SYSTEMS, CountSystem
from games.coach.indices.plays import IndexList, IndexSource
from games.coach.indices.published import are_published, published_indices
from games.coach.indices.ranking import index_list
from games.common.worker import in_worker
from games.models import Player
from games.rules.ruleset import Rules


def system_of(player: Player | None) -> CountSystem:
    return SYSTEMS[player.count_system] if player else HI_LO


def indices_for(rules: Rules, system: CountSystem) -> IndexList:
    """It may wait for the worker, so a move must never call it."""
    if are_published(rules, system):
        return published_indices(rules)
    return _computed(rules.with_full_shoe, system)


def index_source(system: CountSystem) -> IndexSource:
    return partial(indices_for, system=system)


@lru_cache(maxsize=256)
def _computed(rules: Rules, system: CountSystem) -> IndexList:
    return in_worker(index_list, rules, system)
