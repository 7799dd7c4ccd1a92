"""What a returning player has left unfinished."""

from typing import NamedTuple

from games.models import Match, Player, Table
from games.tables.selectors import tables_of

ROOMS_SHOWN = 3


class Unfinished(NamedTuple):
    own_tables: list[Table]
    shared_tables: list[Table]
    matches: list[Match]

    def __bool__(self) -> bool:
        return any(self)


def unfinished(player: Player) -> Unfinished:
    own = player.own_tables.order_by("-active_at")
    return Unfinished(
        [table for table in own if (play := table.round_in_play) and not play.is_over],
        tables_of(player)[:ROOMS_SHOWN],
        _open_matches(player)[:ROOMS_SHOWN],
    )


def _open_matches(player: Player) -> list[Match]:
    """Those that they host, and those in which they have hands left to play."""
    entries = player.match_entries.filter(is_removed=False, match__closed_at=None, match__day=None)
    matches = {
        entry.match
        for entry in entries.select_related("match")
        if entry.match.is_together or entry.last_finished < entry.match.hand_count
    }
    matches.update(player.hosted_matches.filter(closed_at=None))
    # A class's are on its own page.
    return sorted(
        (match for match in matches if not match.classroom_id), key=lambda match: -match.pk
    )
