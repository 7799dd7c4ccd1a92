import pytest

from games.guess.race import services as races
from games.guess.state import guessers_of
from games.models import Round
from games.rooms import clock
from games.rules.errors import Refusal
from games.tables import services as tables
from games.tables.regions import fragment
from games.tables.state import load_table
from tests.support import table_host
from tests.support.cast import new_player, shared_table, step
from tests.support.visitor import Page

pytestmark = pytest.mark.usefixtures("books_balance")


def start(race, by):
    return races.start_race(race, by, load_table(race).table_step)


def find(race, player, misses=0):
    state = load_table(race)
    secret = guessers_of(state)[state.index_of(state.seat_of(player))].secret
    for number in [*[0] * misses, secret]:
        state = races.guess(race, player, step(race, player), str(number))
    return state


def podium(state):
    rows = Page(fragment(state, None, "")).soup.select(".podium li")
    return [(row.get("data-place"), row.bdi.text) for row in rows]


def test_fewest_tries_wins_then_the_earlier_finish(ann, bob, cy):
    race = shared_table(ann, ann, bob, cy, rules=10**9)
    assert len({guesser.secret for guesser in guessers_of(start(race, ann))}) == 3
    find(race, ann, misses=2)
    assert podium(find(race, cy, misses=1)) == []
    assert not Round.objects.exists()
    ranking = podium(find(race, bob, misses=1))
    assert ranking == [("1", "Cy"), ("2", "Bob"), ("3", "Ann")]


def test_only_the_host_starts_and_only_with_two(ann, bob):
    race = shared_table(ann, bob, rules=100)
    with pytest.raises(Refusal, match="at least 2"):
        start(race, ann)
    tables.sit_down(race, ann, "1")
    with pytest.raises(Refusal, match="Only the host"):
        start(race, bob)


def test_latecomers_watch_and_time_ends_the_race(wait, ann, bob, cy):
    race = shared_table(ann, ann, bob, rules=100, clock_seconds=60)
    start(race, ann)
    with pytest.raises(Refusal, match="has started"):
        tables.sit_down(race, cy, "1")
    wait(30)
    find(race, ann)
    wait(30)
    clock.meet_deadlines()
    assert [seat.get("ended") for seat in Round.objects.get().record["seats"]] == [None, "time"]


def test_a_rematch_takes_new_seeds(ann, bob):
    race = shared_table(ann, ann, bob, rules=100)
    start(race, ann)
    for player in (ann, bob):
        races.give_up(race, player, step(race, player))
    for player in (ann, bob):
        races.rematch(race, player, step(race, player), player.name)
    log = start(race, ann).live.log
    assert log.client_seed == "Ann:Bob"
    assert log.server_seed != Round.objects.get().server_seed


def test_fifty_race_and_no_more(ann):
    race = shared_table(ann, *(new_player(f"racer{n}") for n in range(50)), rules=100)
    with pytest.raises(Refusal, match="Every seat is taken"):
        tables.sit_down(race, ann, "1")
    start(race, ann)
    assert len(podium(table_host.close(race, ann))) == 50
