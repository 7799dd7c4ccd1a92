"""The counts as pages show them, and a player's choice of one."""

from typing import NamedTuple

from games.coach.count import SYSTEMS, CountSystem
from games.coach.edge import betting_correlations
from games.rules.cards import RANKS, points
from games.wording.numbers import signed_count


class Offer(NamedTuple):
    system: CountSystem
    tags: list[tuple[str, str]]
    correlation: float


def tag_groups(system: CountSystem) -> list[tuple[str, str]]:
    """The cards that share each tag, and that tag, highest first."""
    groups: dict[int, list[str]] = {tag: [] for tag in sorted(system.tags, reverse=True)}
    for rank in (*RANKS[1:], RANKS[0]):
        groups[system.running_count([points(f"{rank}S")])].append(rank.replace("T", "10"))
    return [(", ".join(ranks), signed_count(tag)) for tag, ranks in groups.items()]


def offers() -> list[Offer]:
    correlations = betting_correlations()
    return [Offer(system, tag_groups(system), correlations[key]) for key, system in SYSTEMS.items()]
