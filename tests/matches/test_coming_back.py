import pytest

from games.models import Match
from games.rooms import streams
from games.rooms.kinds import Identity, kind_of
from tests.matches.play import known_hand, look, play_well, press, pupil, rows

pytestmark = pytest.mark.sqlite


def reload(match, visitor):
    look(visitor)


def reconnect(match, visitor):
    identity = Identity(visitor.client.cookies["sessionid"].value, "")
    streams.arrive(kind_of(match), match.code, identity)


def poll(match, visitor):
    visitor.client.get(match.get_absolute_url(), headers={"HX-Request": "true", "X-Poll": "true"})


@pytest.mark.parametrize("is_between_hands", [True, False])
@pytest.mark.parametrize(
    ("sign", "phase"), [(reload, "play"), (reconnect, "play"), (poll, "reveal")]
)
def test_whoever_is_back_is_waited_for(match, as_ann, pia, raj, sign, phase, is_between_hands):
    press(as_ann, "Start", "Reveal", "Next round", "Reveal")
    if is_between_hands:
        sign(match, raj)
    press(as_ann, "Next round")
    if not is_between_hands:
        sign(match, raj)
    press(pia, "Hold")
    assert Match.objects.get().phase == phase


def test_a_mark_counts_the_hands_played_and_names_those_missed(match, as_ann, pia):
    press(as_ann, "Start", "Reveal", "Next round", "Reveal", "Next round", "Reveal")
    late = pupil(match, "Late")
    for number in (4, 5):
        press(as_ann, "Next round")
        assert look(late).text("#clock").startswith("Time for this hand")
        for visitor in (pia, late):
            look(visitor)
        for visitor in (pia, late):
            play_well(visitor, known_hand(number))
    press(as_ann, "Next round")
    for visitor in (pia, late):
        assert look(visitor).text("#status").endswith("2 of 2 hands right. You missed 3 hands.")
    assert [row[:3] for row in rows(as_ann.page, "#grid")] == [
        ["Pia", "2", "3"],
        ["Late", "2", "3"],
    ]
