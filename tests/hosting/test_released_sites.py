"""Each folder in tests/fixtures/ is a small site as a release stored it. Never change one.

Each has players, finished rounds, and Ann and Bob in open rounds of every game. Those that
make_fixture.py wrote also keep their secret key, and a member's and a guest's cookies. From 0.2.0
they have matches, a lasting shoe and the counting course, and from 0.3.0 a class and a report.
"""

import json
from pathlib import Path

import pytest

from tests.classes.school import sign_in
from tests.hosting.make_rooms_fixture import seen_by
from tests.hosting.sites import sql, succeeds, unpack
from tests.support.visitor import PASSWORD, Visitor

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASES = sorted(FIXTURES.glob("[0-9]*"))
ROOMS = sorted(FIXTURES.glob("rooms/*"))
# The same after an upgrade and after each restore, or a browser would lose its sign-in.
COOKIE_SUFFIXES = {"0.1.0-signed-in": "773b0313", "0.2.0": "fef5b3db", "0.3.0": "8f66276a"}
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


@pytest.fixture
def site(way, release, new_site):
    """The release's site, after a restore or after an upgrade in place."""
    site = new_site()
    if way == "backup":
        succeeds(site, "restore", release / "site.backup")
        return site
    unpack(release, site)
    if not (release / "secret_key").exists():
        succeeds(site, "signoutall")
    succeeds(site, "migrate")
    return site


def check_browsers_stay_signed_in(server, release, expected):
    for browser in expected.get("browsers", []):
        visitor = Visitor(server.url)
        for name, value in browser["cookies"].items():
            visitor.client.cookies.set(name, value, "127.0.0.1")
        for path, cards in expected["hands"].items():
            if "/t/" in path and cards and browser == expected["browsers"][0]:
                with visitor.stream(path) as events:
                    assert next(events).cards("mine") == cards
        page = visitor.open("/blackjack/")
        suffix = COOKIE_SUFFIXES[release.name]
        assert f"sessionid_{suffix}" in visitor.client.cookies
        # Carried over: cookies without the suffix are needed no more.
        for name in [one for one in browser["cookies"] if not one.endswith(suffix)]:
            visitor.client.cookies.delete(name)
        assert (page.path, page.cards("mine")) == ("/blackjack/", browser["hand"])
        assert visitor.press("Bet", amount="1").soup.select("[data-hand=mine] .stake")


def ways_to_open(releases, usual=()):
    """`make test` upgrades each release's usual site, whose backup goes to both databases."""
    for release in releases:
        in_place, restored = [pytest.mark.sqlite], [pytest.mark.postgresql]
        if release.name in usual:
            in_place, restored = [*in_place, pytest.mark.quick], []
        yield pytest.param(release, "file", marks=in_place, id=f"file-{release.name}")
        yield pytest.param(release, "backup", marks=restored, id=f"backup-{release.name}")


@pytest.mark.parametrize(("release", "way"), list(ways_to_open(RELEASES, usual=COOKIE_SUFFIXES)))
def test_it_opens_whole_and_its_browsers_stay_signed_in(release, site, launch):
    expected = json.loads((release / "expected.json").read_text())
    players = sql(site, "SELECT id, name, balance, debt FROM games_player ORDER BY id")
    assert list(map(list, players)) == expected["players"]
    for table, count in expected["counts"].items():
        assert sql(site, f"SELECT count(*) FROM games_{table}") == [(count,)]

    # A sign-in lasts a year and an unused class two, and the fixture for ever.
    sql(site, "UPDATE games_classroom SET used_at = '2999-01-01 00:00:00'")
    sql(site, "UPDATE games_signin SET expire_date = '2999-01-01 00:00:00'")
    server = launch(site).wait_until_ready()
    check_browsers_stay_signed_in(server, release, expected)
    ann, bob = signed_in(server, "Ann"), signed_in(server, "Bob")
    if match := expected.get("open_match"):
        assert bob.open(match["path"]).cards("mine") == match["hand"]
        assert bob.press("Hold").cards("dealer").count("back") == 0
    if lesson := expected.get("lesson"):
        assert bob.open(lesson["path"]).text("#status") == lesson["question"]
    if school := expected.get("class"):
        assert bob.open(school["path"][:-1] + ".csv").html.splitlines() == school["marks"]
        assert "Hello, Pia" in sign_in(school["card"], Visitor(server.url)).page.text()
    for record in expected["records"]:
        assert json.loads(ann.open(f"/rounds/{record['id']}.json").html) == record
    for path, cards in expected["hands"].items():
        assert ann.open(path).cards("mine") == cards
        assert ann.open(finish_round(path, [ann, bob] if "/t/" in path else [ann])).status == 200
    # Their hosts are demo players, as whom nobody can sign in.
    sql(site, "UPDATE games_match SET is_public = TRUE WHERE classroom_id IS NULL")
    for code, record in expected.get("matches", {}).items():
        assert json.loads(ann.open(f"/m/{code}.json").html) == record
    assert ann.open("/stats/").status == 200
    succeeds(site, "audit")


@pytest.mark.parametrize(("release", "way"), list(ways_to_open(ROOMS)))
def test_rooms_in_every_phase_go_on_for_their_guests(release, site, launch):
    expected, never = json.loads((release / "expected.json").read_text()), "'2999-01-01 00:00:00'"
    sql(site, f"UPDATE games_signin SET expire_date = {never}")
    sql(site, f"UPDATE games_table SET active_at = {never}, host_seen_at = {never}")
    for rooms in ("games_match", "games_table"):
        sql(site, f"UPDATE {rooms} SET deadline = {never} WHERE deadline IS NOT NULL")
    server = launch(site).wait_until_ready()
    host, pia, raj = people = [Visitor(server.url, cookies=jar) for jar in expected["cookies"]]
    rooms = expected["rooms"]
    for name, room in rooms.items():
        assert [seen_by(visitor, room["path"]) for visitor in people] == room["seen"], name
    for name, visitor, label, outcome in [
        ("match in its lobby", host, "Start", "What is best?"),
        ("match in play", raj, "Hold", "You are"),
        ("match at a reveal", host, "Next round", "What is best?"),
        ("homework", pia, "Deal", "What is best?"),
        ("race in its lobby", host, "Start the race", "The race is on"),
        ("race in play", raj, "Give up", "The race is over"),
        ("table between rounds", raj, "Bet", "Your cards"),
    ]:
        visitor.open(rooms[name]["path"])
        assert outcome in visitor.press(label).text("#status"), name
    for name, outcome in (("race that is over", "stopped"), ("race that is closed", "closed")):
        assert "Raj" in host.open(f"{rooms[name]['path'][:-1]}.csv").html
        assert outcome in pia.open("/history.csv").html
    succeeds(site, "audit")
