"""Who is behind the sign-in cookies of open streams."""

from collections.abc import Collection, Iterator

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Player, SignIn

BATCH = 500


def viewers(session_keys: Collection[str]) -> dict[str, Player | None]:
    """None for a visitor who is signed out. A sign-in that has ended is left out."""
    return {
        sign_in.session_key: getattr(sign_in.user, "player", None)
        for batch in _live(session_keys)
        for sign_in in batch.select_related("user__player")
    }


def live_session_keys(session_keys: Collection[str]) -> set[str]:
    return {key for batch in _live(session_keys) for key in batch.values_list("pk", flat=True)}


def _live(session_keys: Collection[str]) -> Iterator[QuerySet[SignIn]]:
    keys = list(session_keys)
    alive = SignIn.objects.filter(expire_date__gt=timezone.now()).exclude(user__is_active=False)
    for start in range(0, len(keys), BATCH):
        yield alive.filter(pk__in=keys[start : start + BATCH])
