"""A table with computer players, when its server is killed and when it has two."""

from itertools import pairwise

import pytest

from games.history.audit import mismatches
from games.models import Round, Table
from games.rules.blackjack import Phase
from tests.support.cast import plant_seed
from tests.support.server import wait_for
from tests.support.visitor import Visitor


def hold_before_the_computers(server):
    """Gives a visitor who has played, at a table where each computer has a move to make."""
    visitor = Visitor(server.url)
    visitor.open("/tables/")
    visitor.press("Play with the computer")

    def everyone_has_a_choice(game):
        totals = [seat.hands[0].total.points for seat in game.seats]
        return game.phase is Phase.PLAYING and max(totals) < 21

    plant_seed(Table.objects.get(), "lucky", everyone_has_a_choice, seats=4)
    visitor.press("Bet", seed="lucky")
    visitor.press("Hold")
    return visitor


def check_round(moves_before=()):
    finished = wait_for(Round.objects.first, 30)
    assert finished.log.actions[: len(moves_before)] == list(moves_before)
    assert all(seat["moves"] for seat in finished.record["seats"])
    assert mismatches() == []
    return finished


def moves_once_a_computer_has_moved():
    def moves():
        actions = Table.objects.get().round_in_play.log.actions
        return actions[-1].by == "computer" and actions

    return wait_for(moves)


def test_the_round_goes_on_after_a_kill(server):
    visitor = hold_before_the_computers(server)
    moves = moves_once_a_computer_has_moved()
    server.kill()
    assert not Round.objects.exists()
    server.start()
    check_round(moves)
    assert visitor.open(visitor.page.path).offers("Bet")


@pytest.mark.postgresql
def test_two_processes_make_each_move_once_and_either_can_go_on_alone(start_server):
    first, second = start_server(), start_server()
    path = hold_before_the_computers(first).page.path
    with Visitor(second.url).stream(path) as pushes:
        moves = moves_once_a_computer_has_moved()
        first.kill()
        assert any(page.attribute("data-last-round") for page in pushes)
    times = [action.at for action in check_round(moves).log.actions if action.move != "bet"]
    # The stored times show that no pause was skipped by a second clock.
    assert all(later - earlier > 0.79 for earlier, later in pairwise(times))
