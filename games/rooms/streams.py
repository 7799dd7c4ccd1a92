"""What a room's event streams are sent. games.server.streams holds the connections."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from django.utils.translation import override

from games.accounts.class_access import RoomAccess
from games.accounts.sessions import player_ids_by_sign_in
from games.common.language import in_class
from games.common.transactions import snapshot
from games.models import Player
from games.models.classes import Pupil
from games.models.rooms import Room
from games.rooms.admission import is_screen_key, may_open
from games.rooms.kinds import Identity, RoomKind


class Push(NamedTuple):
    version: int
    is_last: bool
    # A browser whose sign-in has ended gets none, nor does one that may no longer open the room.
    html: dict[Identity, str]
    # A class may have overruled the one that the browser asked for.
    languages: dict[Identity, str]


def arrive(kind: RoomKind[Any], code: str, identity: Identity) -> bool:
    """False if there is no such room, for this browser."""
    room = kind.rooms().filter(code=code).first()
    player = _players([identity]).get(identity.session_key)
    if room is None or not may_open(room, player, identity.screen_key):
        return False
    if player and not identity.is_screen:
        kind.note_return(code, player)
    return True


def poll(
    kind: RoomKind[Any], languages: Mapping[str, Collection[str]]
) -> dict[str, tuple[int, dict[str, str]]]:
    """By code, each room's version, and its region of progress in each of its languages."""
    versions = kind.rooms().filter(code__in=languages).values_list("code", "version")
    progress = kind.progress(languages)
    return {code: (version, progress.get(code, {})) for code, version in versions}


def render(kind: RoomKind[Any], code: str, identities: Collection[Identity]) -> Push:
    html, languages = {}, {}
    with snapshot():
        if (room := kind.rooms().filter(code=code).first()) is None:
            return Push(0, True, {}, {})
        state, players, access = kind.state_class(room), _players(identities), RoomAccess(room)
        fixed = _fixed_languages(room, players)
        for identity in identities:
            key, has_key = identity.session_key, is_screen_key(room, identity.screen_key)
            if key in players and access.allows(players[key], has_screen_key=has_key):
                languages[identity] = in_class(identity.language, fixed.get(key, ""))
                with override(languages[identity]):
                    html[identity] = kind.fragment(state, players[key], identity)
        return Push(state.room.version, kind.is_finished(state), html, languages)


def _fixed_languages(room: Room, players: Mapping[str, Player | None]) -> dict[str, str]:
    """By session key. A class's language holds in its rooms, and for its cards anywhere."""
    if room.classroom:
        return dict.fromkeys(players, room.classroom.language)
    holders = {key: player.pk for key, player in players.items() if player and player.is_pupil}
    pupils = Pupil.objects.filter(player__in=holders.values())
    by_player = dict(pupils.values_list("player", "classroom__language")) if holders else {}
    return {key: by_player.get(pk, "") for key, pk in holders.items()}


def _players(identities: Collection[Identity]) -> dict[str, Player | None]:
    """By session key. A sign-in that has ended is left out."""
    ids = player_ids_by_sign_in({identity.session_key for identity in identities})
    players = Player.objects.in_bulk(set(ids.values()) - {None})
    return {"": None, **{key: players.get(pk) for key, pk in ids.items()}}
