from django.utils.crypto import salted_hmac

from games.common.transactions import one_time_key, writing
from games.models import Player, tokens
from games.rooms.admission import may_open
from games.rooms.state import R
from games.rules.errors import Refusal


def open_room(room: R, host: Player, key: str) -> R:
    """Saves a new room. Its code follows from the form's key, so a repeat finds the same one."""
    rooms, purpose = type(room)._default_manager, str(room._meta.model_name)
    room.code, room.host_id = code_for(purpose, host, key), host.pk
    if host.is_pupil:
        room.classroom_id = host.enrolments.get().classroom_id
    if room.classroom_id:
        room.is_public = False
    if not may_open(room, host):
        raise Refusal("Your teacher has not turned play-money tables on.")
    with writing():
        rooms.bulk_create([room], ignore_conflicts=True)
    return rooms.get(code=room.code)


def code_for(purpose: str, player: Player, key: str) -> str:
    digest = salted_hmac("room code", one_time_key(purpose, player, key), algorithm="sha256")
    return tokens.code_from(digest.digest())
