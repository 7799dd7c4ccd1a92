"""How mutes and sanctions change a table for one viewer. All its viewers share two queries."""

from collections import defaultdict
from typing import NamedTuple

from games.accounts import sanctions
from games.models import Player
from games.models.moderation import Mute, Outcome
from games.tables.chat import chat_lines
from games.tables.state import TableState


class Moderated(NamedTuple):
    """It is the same for most viewers, so they still share one rendering."""

    # Only those who have a line on show.
    muted: frozenset[int] = frozenset()
    why_silenced: str = ""
    # Each has its sanction's id, and its words.
    notices: tuple[tuple[int, str], ...] = ()


def moderated_for(state: TableState, player: Player | None) -> Moderated:
    if player is None or not state.table.is_shared:
        return Moderated()
    return state.once("moderated", lambda: _by_player(state)).get(player.pk, Moderated())


def _by_player(state: TableState) -> dict[int, Moderated]:
    found: dict[int, Moderated] = defaultdict(Moderated)
    speakers = {line.player_id for line in state.once("lines", lambda: chat_lines(state))}
    for pk, muted in Mute.objects.filter(muted__in=speakers).values_list("player", "muted"):
        found[pk] = found[pk]._replace(muted=found[pk].muted | {muted})
    # Nothing records who is watching. Staff give each sanction by hand, so there are few.
    for sanction in sanctions.unread() | sanctions.in_force().filter(kind=Outcome.SILENCE):
        pk, words = sanction.player_id, sanctions.in_words(sanction, as_html=True)
        if sanction.kind == Outcome.SILENCE:
            found[pk] = found[pk]._replace(why_silenced=words)
        if not sanction.is_read:
            found[pk] = found[pk]._replace(notices=(*found[pk].notices, (sanction.pk, words)))
    return found
