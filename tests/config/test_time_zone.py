from datetime import UTC, datetime

import time_machine

from tests.support.cast import new_player
from tests.support.visitor import Visitor


def test_players_see_the_sites_time_and_the_admin_sees_utc(db, settings):
    settings.TIME_ZONE = "Asia/Kolkata"
    with time_machine.travel(datetime(2026, 3, 1, 20, 0, tzinfo=UTC), tick=False):
        ann = new_player("Ann", is_staff=True, is_superuser=True)
    visitor = Visitor.signed_in_as(ann)
    assert "2026-03-01 20:00" in visitor.open(f"/admin/games/player/{ann.pk}/change/").text()
    assert "2 Mar 2026, 01:30 IST" in visitor.open("/bank/").text()
