"""Keeps the stored keys of look-alike names in step with the code that makes them."""

import logging

from games.common.transactions import writing
from games.models import User
from games.models.accounts import look_alike_key

logger = logging.getLogger(__name__)


def refresh_look_alike_keys() -> None:
    """It compares the keys and not disarm's version, so it also mends a restored backup's."""
    stored = User.objects.values_list("pk", "username", "look_alike_key").iterator()
    stale = [(pk, name) for pk, name, key in stored if key != look_alike_key(name)]
    if stale:
        with writing():
            for pk, name in stale:
                user = User.objects.filter(pk=pk, username=name)
                user.update(look_alike_key=look_alike_key(name))
        logger.info("Renewed stale look-alike keys: %d", len(stale))
