"""The link that opens a private room's screen on a computer where its host is not signed in."""

from django.utils.crypto import constant_time_compare, salted_hmac

from games.models import Match, Table, tokens


def screen_key(room: Table | Match) -> str:
    return tokens.code_from(salted_hmac("screen key", room.code, algorithm="sha256").digest())


def opens_screen(room: Table | Match, key: str) -> bool:
    return bool(key) and constant_time_compare(key, screen_key(room))
