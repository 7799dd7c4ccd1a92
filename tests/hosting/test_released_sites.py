"""Each folder in tests/fixtures/ is a small site as a release stored it. Never change one.

Each has players, loans, finished rounds, and Ann and Bob in open rounds of every game.
"""

import gzip
import json
from pathlib import Path

import pytest

from tests.hosting.sites import sql, succeeds
from tests.support.cast import PASSWORD
from tests.support.visitor import Visitor

RELEASES = sorted(one for one in (Path(__file__).parents[1] / "fixtures").iterdir() if one.is_dir())
WAYS_TO_FINISH = ("Decline", "Hold", "Give up")


def signed_in(server, name):
    visitor = Visitor(server.url)
    visitor.open("/accounts/login/")
    visitor.press("Sign in", username=name, password=PASSWORD)
    return visitor


def finish_round(path, visitors):
    """Gives the round's link."""
    for visitor in visitors * 6:
        page = visitor.open(path)
        if page.soup.select("#links a[href^='/rounds/']"):
            return page.round_path
        if label := next(filter(page.offers, [*WAYS_TO_FINISH, "Bet"]), None):
            visitor.press(label)
    raise AssertionError(f"The round at {path} cannot be finished.")


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
@pytest.mark.parametrize("stored_as", ["backup", pytest.param("file", marks=pytest.mark.sqlite)])
def test_it_opens_whole(release, stored_as, new_site, launch):
    site, expected = new_site(), json.loads((release / "expected.json").read_text())
    if stored_as == "backup":
        succeeds(site, "restore", release / "site.backup")
    else:
        site["TENSPOT_DATA"].mkdir(exist_ok=True)
        database = gzip.decompress((release / "tenspot.sqlite3.gz").read_bytes())
        (site["TENSPOT_DATA"] / "tenspot.sqlite3").write_bytes(database)
        succeeds(site, "migrate")

    players = sql(site, "SELECT id, name, balance, debt FROM games_player ORDER BY id")
    assert list(map(list, players)) == expected["players"]
    for table, count in expected["counts"].items():
        assert sql(site, f"SELECT count(*) FROM games_{table}") == [(count,)]

    server = launch(site).wait_until_ready()
    ann, bob = signed_in(server, "Ann"), signed_in(server, "Bob")
    for record in expected["records"]:
        assert json.loads(ann.open(f"/rounds/{record['id']}.json").html) == record
    for path, cards in expected["hands"].items():
        assert ann.open(path).cards("mine") == cards
        assert ann.open(finish_round(path, [ann, bob] if "/t/" in path else [ann])).status == 200
    assert ann.open("/stats/").status == 200
    succeeds(site, "audit")
