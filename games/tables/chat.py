from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.accounts.class_access import has_chat
from games.accounts.sanctions import why_barred
from games.common.errors import Stale
from games.common.site import site_settings
from games.common.transactions import one_time_key
from games.models import ChatMessage, Player
from games.models.moderation import Outcome
from games.rooms.admission import why_kept_out
from games.rooms.names import free_name
from games.rules.errors import Refusal
from games.rules.typed import read_text
from games.tables.flow import changing
from games.tables.state import TableKey, TableState

MAX_LENGTH = 200
LINES_SHOWN = 30


class ChatLine(NamedTuple):
    id: int
    player_id: int
    name: str
    text: str


def chat_lines(state: TableState) -> tuple[ChatLine, ...]:
    if state.hides_names or not site_settings().chat_open:
        return ()
    return named_lines(state, state.table.chat.order_by("-id")[:LINES_SHOWN])


def named_lines(state: TableState, newest_first: QuerySet[ChatMessage]) -> tuple[ChatLine, ...]:
    """Oldest first. A watcher who speaks is named as a member would be."""
    rows = list(newest_first.values_list("id", "player", "player__name", "text"))
    names = dict(state.names)
    for pk, name in sorted({(pk, name) for _id, pk, name, _text in rows if pk not in names}):
        names[pk] = free_name(Player(name=name).public_name, names.values())
    return tuple(
        ChatLine(number, pk, names[pk], text) for number, pk, _name, text in reversed(rows)
    )


def why_cannot_chat(state: TableState, player: Player) -> str:
    if not site_settings().chat_open:
        return _("Chat is switched off on this site.")
    if not has_chat(state.table, player):
        return _("There is no chat in a class, or for its pupils.")
    if player.id in state.table.silenced_player_ids:
        return _("The host has turned your chat off at this table.")
    return why_kept_out(state.table, player, state.member_of(player))


def say(table_key: TableKey, player: Player, text: str, key: str) -> TableState:
    key = one_time_key(f"chat:{table_key.code}", player, key)
    line = read_text(text, what=_("A message"), most=MAX_LENGTH)
    with changing(table_key) as state:
        if reason := why_barred(player, Outcome.SILENCE) or why_cannot_chat(state, player):
            raise Refusal(reason)
        if ChatMessage.objects.filter(key=key).exists():
            raise Stale("That message was already sent.")
        if seat := state.seat_of(player):
            seat.active_at = state.now
        ChatMessage.objects.create(
            table=state.table, player=player, key=key, text=line, created_at=state.now
        )
    return state
