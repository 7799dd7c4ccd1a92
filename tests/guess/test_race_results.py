import csv
import io

import openpyxl
import pytest

from games.guess.race import services as races
from games.models import Player, Round, Table
from games.rules.guess import start
from games.rules.record import replay
from games.rules.shuffle import Stream
from games.tables import host
from games.tables import services as tables
from games.tables.state import TableKey, load_table
from tests.support.cast import new_player, shared_table, step
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite


def race(as_root, root, racers, ranking):
    """Each has the secret 1, from 1 to 3. `racers` gives their guesses."""
    as_root.open("/tables/")
    as_root.press("Open a race", maximum="3", ranking=ranking)
    table = TableKey(Table.objects.get(host=root).code)
    for player in racers:
        tables.sit_down(table, player, step="1")
    seeds = (f"{number:064x}" for number in range(10_000))
    client_seed = ":".join(["none"] * len(racers))
    seed = next(
        seed
        for seed in seeds
        if {one.secret for one in start(3, Stream(seed, client_seed), len(racers))} == {1}
    )
    Table.objects.filter(host=root).update(next_seed=seed)
    races.start_race(table, root, load_table(table).table_step)
    for player, guesses in racers.items():
        for number in guesses:
            races.guess(table, player, step(table, player), str(number))
    return host.hurry(table, root, load_table(table).table_step).url


@pytest.fixture
def racers(ann, bob, cy):
    return {ann: [1], bob: [2, 1], cy: [2, 1], new_player("Dee"): [3]}


def rows(page):
    return [(row.get("data-place"), row.bdi.text) for row in page.soup.select(".podium li")]


@pytest.mark.parametrize(
    ("ranking", "places", "words"),
    [
        ("tries", [("1", "Ann"), ("2", "Bob"), ("3", "Cy")], "You came 2nd of 4."),
        ("skill", [("1", "Bob"), ("1", "Cy"), ("3", "Ann")], "You came joint 1st of 4."),
    ],
)
def test_the_ranking(as_root, root, racers, as_bob, ranking, places, words):
    page = as_bob.open(race(as_root, root, racers, ranking))
    assert rows(page) == [*places, (None, "Dee")]
    assert (page.text(".own-place"), page.text(".podium [aria-current] bdi")) == (words, "Bob")
    columns = {one.dt.text: one.dd.text.strip() for one in page.soup.select(".histogram dl > div")}
    assert columns == {"1": "1", "2 par": "2", "3": "0", "4": "0", "5+": "0", "Not found": "1"}
    record = Round.objects.get().record
    assert (record.get("ranking", "tries"), replay(record)) == (ranking, record["result"])
    assert rows(as_bob.open(page.round_path)) == rows(page)


def test_the_verdict_tells_luck_from_skill(as_root, root, racers, as_ann, as_bob):
    page = as_ann.open(race(as_root, root, racers, "tries"))
    verdict = page.soup.select_one(".verdict")["hx-get"]
    assert "1 under par. You gave up 0.33 tries. Luck saved 1.00." in as_ann.open(verdict).text()
    assert "Best play throughout. Luck added 0.33." in as_bob.open(verdict).text()
    assert (
        "Best play 1.67 Given up 0.33 Luck -1.00 Your tries 1.00"
        in as_ann.open(page.round_path).text()
    )


def test_the_host_alone_keeps_the_results_with_names(as_root, root, racers, as_ann, cy):
    Player.objects.filter(pk=cy.pk).update(name="=Cy")
    url = race(as_root, root, racers, "skill")
    round_path = as_root.open(url).round_path
    assert rows(as_root.open(round_path))[0] == ("1", "Bob")
    assert rows(Visitor().open(round_path))[0] == ("1", "Seat 2")
    sheet = f"{url.rstrip('/')}.csv"
    assert list(csv.reader(io.StringIO(as_root.open(sheet).html))) == [
        ["race", "name", "place", "tries", "given_up", "outcome"],
        ["1", "Bob", "1", "2", "0.0", "Found"],
        ["1", "'=Cy", "1", "2", "0.0", "Found"],
        ["1", "Ann", "3", "1", "0.3333", "Found"],
        ["1", "Dee", "", "1", "0.3333", "Stopped by the host"],
    ]
    book = openpyxl.load_workbook(io.BytesIO(as_root.client.get(f"{sheet}?for=excel").content))
    assert list(book.active.values)[2::2] == [
        (1, "=Cy", 1, 2, 0, "Found"),
        (1, "Dee", None, 1, 0.3333, "Stopped by the host"),
    ]
    assert [one.open(sheet).status for one in (as_ann, Visitor())] == [404, 404]


def test_only_a_race_has_a_screen_and_only_its_host_has_controls_there(ann, bob, as_ann, as_bob):
    race_url = load_table(shared_table(ann, ann, bob, rules=100)).url
    assert as_ann.open(f"{race_url}screen/").offers("Start the race")
    assert as_bob.open(f"{race_url}screen/").soup.select("main form") == []
    assert as_ann.open(f"{load_table(shared_table(ann)).url}screen/").status == 404
