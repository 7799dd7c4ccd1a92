"""Who is behind a sign-in cookie."""

from collections.abc import Collection, Iterator

from django.utils import timezone

from games.models import Player, SignIn, User
from games.models.statements import execute, loaded, moment, select

BATCH = 500

_UNEXPIRED = (
    "FROM games_signin LEFT JOIN games_user ON games_user.id = games_signin.user_id "
    "LEFT JOIN games_player ON games_player.user_id = games_user.id "
    "WHERE expire_date > %s AND session_key IN "
)
# A suspended guest keeps their sign-in, but nothing is sent to it.
_ACTIVE = "AND (is_active OR is_active IS NULL)"


def sign_ins(session_keys: Collection[str]) -> Iterator[SignIn]:
    """Those that have not ended, each with its user and player loaded."""
    for rest, params in _batches(session_keys):
        for sign_in, user, player in select((SignIn, User, Player), rest, *params):
            sign_in.user = user
            if player:
                player.user = user
            yield sign_in


def viewers(session_keys: Collection[str]) -> dict[str, Player | None]:
    """None for a visitor who is signed out. A sign-in that has ended is left out."""
    columns = "session_key, games_player.id, balance, debt"
    return {
        key: loaded(Player, {"id": pk, "balance": balance, "debt": debt}) if pk else None
        for rest, params in _batches(session_keys)
        for key, pk, balance, debt in execute(f"SELECT {columns} {rest} {_ACTIVE}", *params)
    }


def live_session_keys(session_keys: Collection[str]) -> set[str]:
    return {
        key
        for rest, params in _batches(session_keys)
        for (key,) in execute(f"SELECT session_key {rest} {_ACTIVE}", *params)
    }


def _batches(session_keys: Collection[str]) -> Iterator[tuple[str, list[object]]]:
    keys, now = list(session_keys), moment(timezone.now())
    for start in range(0, len(keys), BATCH):
        batch = keys[start : start + BATCH]
        yield f"{_UNEXPIRED}({', '.join(['%s'] * len(batch))})", [now, *batch]
