from urllib.parse import urlencode

import pytest

from games.coach.question import split_cards
from games.rules.cards import read_face
from games.wording import typed_cards
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite

GERMAN = {"ace": "Ass, As", "five": "fünf", "jack": "Bube, B", "queen": "Dame, D"}
GERMAN |= {"king": "König, Koenig", "hearts": "Herz", "spades": "Pik"}
SPANISH = {"ace": "as", "seven": "siete", "jack": "jota, sota", "queen": "reina, dama"}
SPANISH |= {"king": "rey", "clubs": "tréboles", "spades": "picas", "of": "de"}


@pytest.fixture
def supply(monkeypatch):
    def as_a_catalogue(words):
        for lists in (typed_cards._RANKS, typed_cards._SUITS, typed_cards._LINKS):
            for english in lists.keys() & words.keys():
                monkeypatch.setitem(lists, english, words[english])

    return as_a_catalogue


@pytest.mark.parametrize(
    ("words", "typed", "faces"),
    [
        (GERMAN, "Aß, b, D, KÖNIG konig Ko\u0308nig Koenig funf", "A J Q K K K K 5"),
        (GERMAN, "Herz Dame, Pik-Ass, Herzbube, Pik7, Pik 10", "QH AS JH 7S TS"),
        (GERMAN, "7D D♥ KD king of hearts", "7D QH KD KH"),
        (SPANISH, "As de Picas, 7 de treboles, sota, siete, Q de picas", "AS 7C J 7 QS"),
        (SPANISH, "rey picas, dama, ace", "KS Q A"),
    ],
)
def test_cards_are_read_in_the_catalogues_words(supply, words, typed, faces):
    supply(words)
    assert list(map(read_face, split_cards(typed_cards.in_english(typed)))) == faces.split()


def test_english_is_left_as_it_was_typed():
    typed = "King of Hearts-7 of ♠, D rey"
    assert typed_cards.in_english(typed) == typed


def test_the_calculator_reads_them_and_names_an_unknown_word(supply, db):
    supply(GERMAN)
    query = {"hand": "Herz Dame, 2, Ass", "up": "König", "seen": "Bube"}
    assert "13 against a 10" in Visitor().open(f"/odds/?{urlencode(query)}").text("#best h2")
    assert '"Läufer" is not a card' in Visitor().open("/odds/?seen=Läufer").text("#best")
