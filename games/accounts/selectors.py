from collections.abc import Collection

from django.utils import timezone

from games.models import SignIn


def player_ids_by_sign_in(session_keys: Collection[str]) -> dict[str, int | None]:
    """None is a visitor who is signed out. Ended and suspended sign-ins are left out."""
    live = SignIn.objects.filter(session_key__in=session_keys, expire_date__gt=timezone.now())
    return dict(live.exclude(user__is_active=False).values_list("session_key", "user__player"))
