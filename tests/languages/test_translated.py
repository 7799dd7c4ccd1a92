"""Spanish and German, with their real catalogues."""

import pytest
from django.utils.translation import override

from games.rooms import streams
from games.rooms.kinds import Identity, kind_of
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.wording.moves import move_key, move_label
from games.wording.numbers import dollars, percent, read_integer, read_money
from games.wording.refusals import explain
from tests.support.cast import act, shared_table
from tests.support.visitor import Page, Visitor

pytestmark = pytest.mark.sqlite

LANGUAGES = ["en", "es", "de"]


@pytest.mark.parametrize(
    ("language", "money", "share"),
    [("en", "-$1,234.50", "7.5%"), ("de", "-1.234,50 $", "7,5 %"), ("es", "-1 234,50 $", "7,5 %")],
)
def test_figures_follow_the_language(language, money, share):
    with override(language):
        written = dollars(-123_450), percent(0.075, ".1f")
        assert [text.replace("\N{NO-BREAK SPACE}", " ") for text in written] == [money, share]
        assert read_money(dollars(123_450)) == 123_450
        assert read_money("2,50") == read_money("2.50") == 250


@pytest.mark.parametrize(
    ("language", "thousand", "other"),
    [("en", "1,000", "1.000"), ("de", "1.000", "1,000"), ("es", "1.000", "1,000")],
)
def test_a_thousand_is_never_read_as_one(language, thousand, other):
    with override(language):
        assert (read_money(thousand), read_integer(thousand)) == (100_000, 1000)
        with pytest.raises(Refusal):
            read_integer(other)
        with pytest.raises(Refusal, match=f"{other} is ambiguous") as refused:
            read_money(other)
        assert (explain(refused.value) == str(refused.value)) == (language == "en")


@pytest.mark.parametrize("language", [*LANGUAGES, "en-casino"])
def test_no_two_moves_share_a_label_or_a_key(language):
    with override(language):
        assert len(set(map(move_label, Move))) == len(set(map(move_key, Move))) == len(Move)


@pytest.mark.parametrize(
    ("language", "hand", "up"), [("de", "Ass, Sieben", "Bube"), ("es", "as y siete", "jota")]
)
def test_odds_reads_card_names_in_the_pages_language(db, language, hand, up):
    visitor = Visitor()
    visitor.language = language
    typed = visitor.open(f"/odds/?hand={hand.replace(' y ', ', ')}&up={up}").text(".bars")
    assert typed == visitor.open("/odds/?hand=A,7&up=J").text(".bars")


def test_a_change_is_rendered_once_for_each_language(ann, templates_rendered, monkeypatch):
    monkeypatch.setattr("games.tables.regions.suggested_name", lambda: "Bold Fox")
    state = act(table := shared_table(ann, ann), ann, "deal")

    def pushed_to(watchers):
        identities = {Identity("", str(n), code) for n in range(watchers) for code in LANGUAGES}
        templates_rendered.clear()
        html = streams.render(kind_of(state.table), table.code, identities).html
        texts = {
            (who.language, Page(html[who]).text()) for who in identities if who.csrf_token == "0"
        }
        return len(templates_rendered), dict(texts)

    pushed_to(1)
    (few, texts), (many, _) = pushed_to(1), pushed_to(30)
    assert few == many
    assert len(set(texts.values())) == 3
    assert ["Sit down" in texts[code] for code in LANGUAGES] == [True, False, False]
