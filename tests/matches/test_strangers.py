import pytest

from games.rooms import streams
from games.rooms.kinds import Identity, kind_of
from tests.matches.play import known_match, look, press, pupil
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite

STEPS = ["Start", "Reveal", "End the match"]


def pushed(match, key="", screens=False):
    identity = Identity("", "", is_screen=screens, screen_key=key)
    return streams.render(kind_of(match), match.code, [identity]).html[identity]


@pytest.mark.parametrize("steps", range(len(STEPS) + 1))
def test_a_stranger_sees_only_how_to_join(match, as_ann, as_bob, pia, steps):
    press(as_ann, *STEPS[:steps])
    for stranger in (Visitor(), as_bob):
        for path in ("/", "/screen/", "/screen/?key=wrong"):
            page = stranger.open(f"/m/{match.code}{path}")
            assert page.path == match.get_absolute_url()
            assert not page.mentions("Pia")
            assert not page.soup.select("[data-card], #standings tr")
            assert page.offers("Join") is (steps < len(STEPS))
    assert "Pia" not in pushed(match) + pushed(match, screens=True)


def test_a_removed_player_is_a_stranger(match, as_ann, pia, raj):
    press(as_ann, "Start", "Reveal")
    as_ann.press("Remove", member=match.entries.get(name="Raj").pk)
    assert look(as_ann).mentions("Pia")
    assert not look(raj).mentions("Pia")


def test_the_record_is_the_hosts(match, as_ann, pia):
    press(as_ann, "Start", "End the match")
    statuses = [one.open(f"/m/{match.code}.json").status for one in (as_ann, pia, Visitor())]
    assert statuses == [200, 404, 404]


def test_the_screens_own_link_needs_no_sign_in_and_follows_a_rematch(match, as_ann, pia):
    link = as_ann.page.soup.select_one("#screen-link")["value"]
    assert link not in look(pia).html
    projector = Visitor()
    assert "Pia" in projector.open(link).text("#stage")
    assert "Pia" in pushed(match, projector.page.attribute("data-stream").partition("=")[2], True)
    press(as_ann, "End the match", "Rematch")
    next_link = projector.open(link).soup.select_one("[data-rematch]")["href"]
    assert projector.open(next_link).path == f"{as_ann.page.path}screen/"
    assert as_ann.page.path not in Visitor().open(match.get_absolute_url()).html


def test_a_public_match_is_open_to_all(ann, as_ann):
    match = known_match(ann, is_public=True)
    pupil(match, "Pia")
    as_ann.open(match.get_absolute_url())
    press(as_ann, "Start", "End the match")
    assert "Pia" in Visitor().open(f"/m/{match.code}/screen/").text("#standings")
    assert Visitor().open(f"/m/{match.code}.json").status == 200
