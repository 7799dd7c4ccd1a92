from fractions import Fraction

import pytest
from django.utils import translation

from games.course import typed
from games.course.typed import read_chance, read_number
from games.rules.errors import Refusal


@pytest.mark.parametrize(
    "text",
    [
        "8/13",
        " 8 / 13 ",
        "8 in 13",
        "8 out of 13",
        "62%",
        "62 %",
        "62",
        "61,5%",
        "0.62",
        "0,62",
        ".62",
        "６２％",
        "62 Percent",
    ],
)
def test_a_chance_is_read_as_people_type_it(text):
    assert float(read_chance(text)) == pytest.approx(8 / 13, abs=0.005)


@pytest.mark.parametrize("text", ["", "lots", "8", "8/0", "13/8", "150%", "-0.5", "1e5", "9" * 70])
def test_what_is_no_chance_is_refused(text):
    with pytest.raises(Refusal):
        read_chance(text)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("12", 12),
        ("12.", 12),
        ("+0,7", Fraction(7, 10)),
        ("7/10", Fraction(7, 10)),
        ("$30", 30),
        ("7 points", 7),
        ("−2", -2),
        ("١٢", 12),
    ],
)
def test_a_number_is_read_as_people_type_it(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize("text", ["", ".", "twelve", "7+5", "1/0", "5²", "\0"])
def test_what_is_no_number_is_refused(text):
    with pytest.raises(Refusal):
        read_number(text)


@pytest.mark.parametrize(
    ("language", "thousand", "unclear"),
    [("en", "1,000", "1.000"), ("de", "1.000", "1,000"), ("es", "1.000", "1,000")],
)
def test_marks_are_read_in_the_pages_language(language, thousand, unclear):
    with translation.override(language):
        assert read_number(thousand) == 1000
        assert read_number("−0,5") == read_number("-0.5") == Fraction(-1, 2)
        assert read_number("0,700") == read_number("0.700") == Fraction(7, 10)
        assert read_chance("0,62") == read_chance("62\xa0%") == Fraction(62, 100)
        with pytest.raises(Refusal, match="two ways"):
            read_number(unclear)
        with pytest.raises(Refusal, match="never more than 100"):
            read_chance(thousand)


def test_words_beside_a_number_come_from_the_catalogue(monkeypatch):
    german = {"in": "von, aus", "dollar": "Punkt, Punkte,", "percent": "Prozent, v. H."}
    monkeypatch.setattr(typed, "pgettext", lambda context, words: german[words.split(",")[0]])
    assert read_chance("8 von 13") == Fraction(8, 13)
    assert read_chance("62 Prozent") == read_chance("62 v. H.") == Fraction(62, 100)
    assert read_number("7 Punkte") == 7
    with pytest.raises(Refusal):
        read_number("7 Hundert")
