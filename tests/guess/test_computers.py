"""Computer players in a race."""

import pytest

from games.guess.dealer import COMPUTER_STYLES, choose_guess
from games.guess.state import guessers_of
from games.models import Part, Round, Table
from games.rooms import clock
from games.rules.record import replay
from games.tables.state import TableKey, load_table
from tests.support import table_host

pytestmark = pytest.mark.usefixtures("books_balance")


@pytest.fixture
def race(as_ann, wait):
    """Its maximum is so high that no early guess is right."""
    as_ann.open("/tables/")
    as_ann.press("Race the computer")
    table = Table.objects.get()
    Table.objects.update(rules={**table.rules, "maximum": 10**12})
    as_ann.press("Start the race")
    return TableKey(table.code)


def tries(race):
    return [len(guesser.guesses) for guesser in guessers_of(load_table(race))]


def test_they_guess_after_a_pause_and_leave_the_clock_and_the_forms_alone(race, as_ann, wait):
    deadline, stop = load_table(race).table.deadline, as_ann.page.form("End the race now")
    clock.meet_deadlines()
    assert tries(race) == [0, 0, 0, 0]
    wait(3)
    clock.meet_deadlines()
    assert (tries(race), load_table(race).table.deadline) == ([0, 1, 1, 1], deadline)
    as_ann.send(stop)
    assert [seat["cause"] for seat in Round.objects.get().record["seats"]] == ["stopped"] * 4
    assert load_table(race).table.computer_deadline is None


def test_they_finish_when_the_people_have_and_rank_with_them(race, ann, as_ann):
    # A lucky first guess can also be as good as the middle.
    as_ann.press("Send", answer=1)
    page = as_ann.press("Send", answer=guessers_of(load_table(race))[0].secret)
    assert page.text("#podium li").startswith("1 Halves it (computer)")
    assert "Par is 40" in page.text(".par-line")
    finished = Round.objects.get()
    record = finished.record
    assert [seat.get("computer") for seat in record["seats"]] == [None, *COMPUTER_STYLES]
    assert record["ranking"] == "skill"
    assert all(seat["solved"] for seat in replay(record)["seats"])
    assert Part.objects.get().player == ann
    assert "waiting for a person" in page.text("#status")
    assert not page.offers("Start the race")
    assert "Guesses anywhere (computer)" in as_ann.open(finished.get_absolute_url()).text()
    assert "1,Halves it (computer),1," in as_ann.open(f"/t/{race.code}.csv").html


def test_closing_stops_them_too(race, ann):
    table_host.close(race, ann)
    assert [seat["cause"] for seat in Round.objects.get().record["seats"]] == ["closed"] * 4


@pytest.mark.parametrize(
    ("style", "guesses"),
    [("halves", {14}), ("roughly-halves", {13, 14, 15, 16}), ("anywhere", set(range(11, 19)))],
)
def test_each_style_keeps_to_its_part_of_the_range(style, guesses):
    assert {choose_guess(style, 11, 18) for _ in range(400)} == guesses
    assert choose_guess(style, 7, 7) == 7
