from urllib.parse import urlencode

import pytest

from games.coach.count import SYSTEMS
from games.learning.counting import shoe
from games.learning.counting.index_plays import IndexPlays
from tests.blackjack.test_lasting_shoe import HIGH, own_shoe, play_out
from tests.languages.pseudo import walking
from tests.support import counter
from tests.support.visitor import Visitor

pytestmark = [pytest.mark.slow, pytest.mark.sqlite, pytest.mark.django_db]

COURSE = "/practice/counting/"
COUNTS = [*SYSTEMS, *(system.title for system in SYSTEMS.values())]
SMALL = "player1=dealer&rounds=3"


def start(visitor, key, **settings):
    visitor.open(f"{COURSE}{key}/")
    return visitor.press("Start", **settings)


def play_badly(visitor):
    """Takes the last control, with an answer of 1, until the run is over."""
    page = visitor.page
    while buttons := page.soup.select("#controls button"):
        page = visitor.send(page.form_of(buttons[-1]), answer=buttons[-1].get("value", "1"))
    assert page.soup.select("#summary")


def test_the_counting_course(as_ann, monkeypatch):
    monkeypatch.setattr(IndexPlays, "length", 4)
    monkeypatch.setattr(shoe, "CHANCE_OF_A_CHECK", 0.5)
    with walking("learning/counting", names=COUNTS):
        Visitor().open(counts := as_ann.open(COURSE).soup.select_one("p > [data-waits]")["href"])
        as_ann.open(counts)
        as_ann.press("Use", count="?")
        as_ann.press("Use", count="hi-lo")
        for off_by in (1, 0, 0, 0):
            cards = counter.cards_in(start(as_ann, "deck", seconds=30), ".flashes")
            as_ann.press("Send", answer=counter.hi_lo(cards) + off_by, flashed="yes")
        page = start(as_ann, "true-count")
        for answer in ("", "2,5", "1000", counter.true_count_asked(page)):
            as_ann.send(page.form("Send"), htmx=True, answer=answer)
        as_ann.open(COURSE)
        as_ann.open(f"{COURSE}true-count/")
        play_badly(as_ann)
        for key in ("tray", "index-plays"):
            start(as_ann, key)
            play_badly(as_ann)
        start(as_ann, "shoe", decks=4, penetration=50, others=4)
        play_badly(as_ann)
        assert "Passed" in as_ann.open(COURSE).text(".ladder")


def test_the_edge(as_ann, ann, stack_deck):
    path = "/coach/edge/blackjack/casino/"
    table = own_shoe(ann)
    with walking("learning/edge"):
        assert "new shoe" in as_ann.open(path).text("#edge")
        stack_deck(HIGH)
        play_out(table, ann)
        assert "exact edge" in as_ann.open(path, htmx=True).text()


def test_the_simulator():
    answered = (
        "player1=chart&player2=dealer&player3=martingale&rounds=3&bankroll=20",
        "player1=never-bust&rules=classic&rounds=1&spread=2",
        "player1=count&player2=indices&penetration=75&spread=0,1,20&rounds=300",
    )
    refused = ("spread=1,2", "unit=0&rounds=0&spread=1-8&count=7", "bankroll=5&limit=5")
    with walking("simulator", names=COUNTS):
        for query in (*answered, *refused):
            page = Visitor().open(f"/simulate/?{query}")
            assert bool(page.soup.select(".error")) is (query in refused)


@pytest.fixture
def german(settings):
    settings.LANGUAGES = [("en", "English"), ("de", "Deutsch")]


def simulate(query, language):
    visitor = Visitor()
    visitor.language = language
    return visitor.open(f"/simulate/?{query}")


def stakes(page):
    """The bankroll and the unit, as the page has understood them."""
    return [one.text.strip("$ \N{NO-BREAK SPACE}") for one in page.soup.select(".lesson p > b")[:2]]


@pytest.mark.parametrize(
    "amounts", ["bankroll=1,000&unit=2.50", "bankroll=1.000&unit=2,50&decimal=comma"]
)
def test_an_address_and_its_form_mean_the_same_to_every_reader(german, amounts):
    read_as = {"en": ["1,000", "2.50"], "de": ["1.000", "2,50"]}
    for language, expected in read_as.items():
        page = simulate(f"{SMALL}&{amounts}", language)
        fields = page.form_of(page.soup.select_one("details form button")).fields
        assert stakes(page) == [fields["bankroll"], fields["unit"]] == expected
        sent = urlencode(fields)
        assert {reader: stakes(simulate(sent, reader)) for reader in read_as} == read_as


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    "query",
    [
        "bankroll=1.000",
        "bankroll=1,000&decimal=comma",
        "rounds=1,000&decimal=comma",
        "spread=1,000&penetration=75",
    ],
)
def test_a_number_that_could_be_either_is_refused(german, query, language):
    page = simulate(query, language)
    assert page.soup.select(f"#id_{query.partition('=')[0]}_error")
    assert not page.soup.select(".chart")
