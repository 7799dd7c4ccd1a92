import pytest

from games.guess.state import guessers_of
from games.models import Table
from games.rules.conversation import read_yes_or_no
from games.tables.state import load_table
from tests.support.cast import own_table

pytestmark = pytest.mark.sqlite


@pytest.mark.parametrize(
    "text", ["Sí", "SÍ", "si\N{COMBINING ACUTE ACCENT}", "si", "s", " Ja ", "j"]
)
def test_yes_in_any_language(text):
    assert read_yes_or_no(text) is True


@pytest.mark.parametrize("text", ["no", "N", "Nein"])
def test_no_in_any_language(text):
    assert read_yes_or_no(text) is False


@pytest.mark.parametrize(
    ("language", "thousand", "foreign"),
    [("en", "1,000", "1.000"), ("de", "1.000", "1,000"), ("es", "1\N{NO-BREAK SPACE}000", "1,000")],
)
def test_a_thousand_is_read_as_the_page_writes_it(
    ann, as_ann, settings, language, thousand, foreign
):
    settings.LANGUAGES = [(language, language)]
    as_ann.language = language
    button = as_ann.open("/guess/").soup.select(".maxima button")[-1]
    form = as_ann.page.form_of(button)
    assert as_ann.send(form, answer=foreign).soup.select("#talk .refusal")
    page = as_ann.send(form, reply=button["value"])
    assert Table.objects.get().rules["maximum"] == 1000
    form = page.form_of(page.soup.select_one(".answer button"))
    as_ann.send(form, answer=thousand)
    assert guessers_of(load_table(own_table(ann, "guess")))[0].guesses == (1000,)
