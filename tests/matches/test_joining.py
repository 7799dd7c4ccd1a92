from datetime import timedelta

import pytest

from games.accounts.cleanup import clean_up
from games.models import JoinCode, MatchEntry, Player, Seat
from games.rooms.join_codes import join_code_of
from games.server.limits import policy
from tests.matches.play import press
from tests.support import table_host
from tests.support.cast import new_player, shared_table
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite


def join(code, nickname="Pia", start="/join/"):
    visitor = Visitor()
    visitor.open(start)
    return visitor.press("Join", code=code, nickname=nickname)


@pytest.mark.parametrize(
    "written",
    [str, str.lower, lambda c: f" {c[:3]}-{c[3:]} ", " ".join, lambda c: f"{c[:3]}\u2013{c[3:]}."],
)
def test_a_code_and_a_name_lead_into_the_match(match, as_ann, written):
    page = join(written(as_ann.page.attribute("data-join-code")), start="/")
    assert page.path == match.get_absolute_url()
    assert "You are in, as Pia" in page.text("#status")


def test_a_code_seats_someone_at_a_table_or_a_race_until_it_closes(ann, as_ann):
    as_ann.open("/tables/")
    race = as_ann.press("Open a race")
    assert join(race.attribute("data-join-code")).path == race.path
    table_key = shared_table(ann, *(new_player(f"P{number}") for number in range(4)))
    code = as_ann.open(f"/t/{table_key.code}/").attribute("data-join-code")
    assert join(code, "Raj").offers("Leave")
    assert "Every seat is taken" in join(code, "Sam").text(".error")
    assert set(Seat.objects.values_list("player__name", flat=True)) >= {"Pia", "Raj"}
    assert not Player.objects.filter(name="Sam").exists()
    table_host.close(table_key, ann)
    assert "table has closed" in join(code).text(".error")
    assert "data-join-code" not in Visitor().open(f"/t/{table_key.code}/").html


def test_a_wrong_dead_or_full_code_says_which(wait, match, as_ann, bob, monkeypatch):
    code = join_code_of(match)
    assert "that one has 5" in join(code[:5]).text(".error")
    assert "“O” is never in one" in join("CCCCCO").text(".error")
    page = join("CCCCCC")
    assert "No match or table has the code CCCCCC" in page.text(".error")
    assert (page.value("code"), page.value("nickname")) == ("CCCCCC", "Pia")
    monkeypatch.setattr("games.matches.state.MAX_PLAYERS", 1)
    join(code, "Raj")
    assert "full" in join(code).text(".error")
    press(as_ann, "End the match")
    assert "match has ended" in join(code).text(".error")
    wait(timedelta(days=31))
    clean_up()
    assert not JoinCode.objects.exists()
    assert MatchEntry.objects.get().player.user


def test_only_wrong_codes_and_real_guests_use_up_a_networks_share(match, rate_limits, monkeypatch):
    for name in ("WRONG_CODES", "GUESTS"):
        limit = getattr(policy, name)
        monkeypatch.setattr(
            policy, name, limit._replace(a_network=limit.a_network._replace(uses=3))
        )
    code = join_code_of(match)
    tries = [("CCCCCC", "A"), (code, "B"), ("CCCCCC", "C"), (code, "D"), (code, "E")]
    assert [join(*one).status for one in tries] == [200] * 5
    assert "Too many new guests" in join(code, "F").text()
    guesser = Visitor()
    form = guesser.open("/join/").form("Join")
    del form.fields["nickname"]
    assert [guesser.send(form, code="CCCCCC").status for _ in range(2)] == [200, 429]


def test_a_mangled_link_is_mended(match, as_ann):
    for ending in ("/", "/screen/"):
        page = as_ann.open(f"/M/{match.code.upper()}{ending}).")
        assert page.path == f"/m/{match.code}{ending}"
