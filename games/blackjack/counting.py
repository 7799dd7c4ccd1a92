"""The count that a player has chosen."""

from games.coach.count import HI_LO, SYSTEMS, CountSystem
from games.models import Player


def system_of(player: Player | None) -> CountSystem:
    return SYSTEMS[player.count_system] if player else HI_LO
