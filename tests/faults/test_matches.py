import pytest

from games.matches.audit import match_mismatches
from games.models import Player
from games.rooms.admission import screen_key
from tests.matches.play import known_match, look, press, pupil
from tests.support.visitor import Visitor


def hosted(server):
    host = Visitor.guest(server.url)
    match = known_match(Player.objects.get(), clock_seconds=300)
    host.open(match.get_absolute_url())
    return host, match


def test_a_match_goes_on_through_a_kill_in_each_phase(server):
    def restart():
        server.kill()
        server.start()

    host, match = hosted(server)
    pia = pupil(match, "Pia", server.url)
    restart()
    press(host, "Start")
    press(pia, "Draw Card")
    restart()
    assert "Right!" in pia.press("Hold").text("#status")
    restart()
    assert "Right!" in look(pia).text("#status")
    press(host, "Next round")
    press(pia, "Hold")
    press(host, "End the match")
    restart()
    assert "2 of 2 hands right" in look(pia).text("#status")
    assert match_mismatches() == []


def pushed(events, wanted):
    return next(page for page in events if not isinstance(page, str) and wanted in page.text())


def follow_a_hand(first, second):
    host, match = hosted(first)
    path = match.get_absolute_url()
    pia, raj = pupil(match, "Pia", first.url), pupil(match, "Raj", second.url)
    projector, key = Visitor(second.url), f"?key={screen_key(match)}"
    with raj.stream(path) as events, projector.stream(f"{path}screen/", key) as screen:
        pushed(screen, "2 players")
        press(host, "Start")
        raj.page = pushed(events, "Hand 1 of 5")
        assert raj.page.cards("dealer") == ["2H", "back"]
        press(pia, "Hold")
        # Another's move is only ever counted.
        assert next(events) == "progress"
        raj.press("Double", htmx=True)
        assert pushed(screen, "Standings").cards("dealer") == ["2H", "9C", "8S"]
        assert "2nd of 2" in pushed(events, "Standings").text("#status")


@pytest.mark.sqlite
def test_streams_carry_each_phase(server):
    follow_a_hand(server, server)


@pytest.mark.postgresql
def test_streams_carry_each_phase_across_processes(start_server):
    follow_a_hand(start_server(), start_server())
