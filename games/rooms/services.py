from django.utils.crypto import salted_hmac

from games.common.transactions import one_time_key, writing
from games.models import Player, tokens
from games.rooms.state import R


def open_room(room: R, host: Player, key: str) -> R:
    """Saves a new room. Its code follows from the form's key, so a repeat finds the same one."""
    rooms, purpose = type(room)._default_manager, str(room._meta.model_name)
    digest = salted_hmac("room code", one_time_key(purpose, host, key), algorithm="sha256")
    room.code, room.host_id = tokens.code_from(digest.digest()), host.pk
    with writing():
        rooms.bulk_create([room], ignore_conflicts=True)
    return rooms.get(code=room.code)
