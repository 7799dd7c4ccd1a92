import os
import signal
from contextlib import closing

import pytest

from games.models import Part
from games.models.reviews import BlackjackTotal, Review
from tests.blackjack.test_lasting_shoe import own_shoe, play_out
from tests.support import process
from tests.support.cast import new_player
from tests.support.server import connect, wait_for

ROUNDS = 24


def reviewed(server):
    with closing(connect(server.site)) as database:
        return database.execute("SELECT COUNT(*) FROM games_part WHERE is_reviewed").fetchone()[0]


@pytest.mark.parametrize("victim", ["worker", "server"])
def test_a_kill_during_reviews_loses_none_and_leaves_no_process(
    transactional_db, start_server, victim
):
    player = new_player("ann")
    table = own_shoe(player, decks=6, penetration=75)
    for _ in range(ROUNDS):
        play_out(table, player)
    server = start_server()
    wait_for(lambda: reviewed(server), 60)
    worker, children = process.worker_of(server.process.pid), process.children(server.process.pid)
    # Stopped first, so that it is certain to die with rounds still to review.
    os.kill(worker, signal.SIGSTOP)
    assert reviewed(server) < ROUNDS
    if victim == "worker":
        os.kill(worker, signal.SIGKILL)
    else:
        server.process.kill()
        server.process.wait()
        os.kill(worker, signal.SIGCONT)
        wait_for(lambda: all(map(process.has_ended, children)))
        server.stop()
        server.start()

    wait_for(lambda: reviewed(server) == ROUNDS, 90)
    children += process.children(server.process.pid)
    server.stop()
    wait_for(lambda: all(map(process.has_ended, children)))
    assert Part.objects.count() == Review.objects.exclude(worth=None).count() == ROUNDS
    assert sum(total.rounds for total in BlackjackTotal.objects.all()) == ROUNDS
