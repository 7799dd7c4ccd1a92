import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.coach import odds
from games.learning.totals import Accuracy, accuracy_of
from games.models import Round, Table
from games.tables import host
from games.tables.state import load_table
from tests.learning.play import ELEVEN, SIXTEEN, play, review_all
from tests.support.cast import act, own_table, set_balance, shared_table, step
from tests.support.visitor import Visitor

pytestmark = pytest.mark.sqlite

CASINO = "/blackjack/casino/"


def hint_at(visitor, path):
    visitor.open(path)
    return visitor.press("Hint", htmx=True).text()


def test_a_hint_names_the_best_move_and_prices_the_others(ann, as_ann, stack_deck):
    stack_deck(ELEVEN)
    play(ann, "casino", 2)
    text = hint_at(as_ann, CASINO)
    assert text.startswith("Best: Double. One card is enough")
    assert text.endswith("Draw Card costs $0.68 Hold costs $1.67 Surrender costs $2.37")


def test_a_hint_leaves_out_what_the_balance_cannot_cover(ann, as_ann, stack_deck):
    stack_deck(ELEVEN)
    play(ann, "casino", 10)
    text = hint_at(as_ann, CASINO)
    assert text.startswith("Best: Draw Card.")
    assert "Double" not in text


def test_before_a_classic_bet_it_values_the_deal(as_ann, stack_deck):
    stack_deck(SIXTEEN)
    as_ann.open("/blackjack/")
    assert not as_ann.page.offers("Hint")
    as_ann.press("Deal")
    assert "A poor deal. Played well, this deal loses" in hint_at(as_ann, "/blackjack/")


def test_insurance_has_a_hint(ann, as_ann, stack_deck):
    stack_deck("TS AD 9H 5C")
    play(ann, "casino", 4)
    assert "Best: Decline." in hint_at(as_ann, CASINO)
    assert "Insure costs $0.16" in as_ann.page.text()


@pytest.mark.parametrize(
    ("game", "up", "moves"),
    [("classic", "TD", ()), ("casino", "TD", ()), ("casino", "AD", ("decline",))],
)
def test_changing_the_hole_card_changes_no_hint(ann, bob, cy, stack_deck, game, up, moves):
    hints = set()
    for player, hidden in ((ann, "2C 5S 9C"), (bob, "7C KS 2D"), (cy, "9C AH 3D")):
        stack_deck(f"TS {up} 6H {hidden}")
        play(player, game, 3, *moves)
        path = CASINO if game == "casino" else "/blackjack/"
        hints.add(hint_at(Visitor.signed_in_as(player), path))
    [only] = hints
    assert only.startswith("Best:")


def test_nor_does_a_dealers_blackjack_change_the_insurance_hint(ann, bob, stack_deck):
    hints = set()
    for player, hole in ((ann, "KC"), (bob, "5C")):
        stack_deck(f"TS AD 6H {hole}")
        play(player, "casino", 3)
        hints.add(hint_at(Visitor.signed_in_as(player), CASINO))
    assert len(hints) == 1


def test_only_the_hinted_decision_is_left_out_of_accuracy(ann, as_ann, stack_deck):
    stack_deck(ELEVEN)
    play(ann, "casino", 2)
    hint_at(as_ann, CASINO)
    act(own_table(ann, "casino"), ann, "draw", "hold")
    assert [action.hinted for action in Round.objects.get().log.actions] == [False, True, False]
    review_all()
    assert accuracy_of([ann.pk])[ann.pk] == {"casino": Accuracy(1, 1)}


def test_without_a_script_the_table_shows_it_until_the_choice_is_made(ann, as_ann, stack_deck):
    stack_deck(ELEVEN)
    play(ann, "casino", 2)
    assert "Best:" not in as_ann.open(f"{CASINO}?hint").text(), "No hint without its mark."
    page = as_ann.press("Hint")
    assert (page.path, page.cards("mine")) == (CASINO, ["5S", "6H"])
    assert "Best: Double." in page.text("#advice")
    as_ann.press("Draw Card")
    assert "Best:" not in as_ann.open(f"{CASINO}?hint").text()


def test_a_repeat_writes_nothing_and_a_stale_form_gets_the_table(ann, as_ann, stack_deck):
    stack_deck(ELEVEN)
    play(ann, "casino", 2)
    form = as_ann.open(CASINO).form("Hint")
    as_ann.send(form, htmx=True)
    version = Table.objects.get().version
    assert "Best:" in as_ann.send(form, htmx=True).text()
    assert Table.objects.get().version == version

    table_key = own_table(ann, "casino")
    act(table_key, ann, "draw")
    page = as_ann.send(form, htmx=True)
    assert "moved on" in page.text("#notice")
    assert (page.headers["HX-Retarget"], len(page.cards("mine"))) == ("#main", 3)
    assert load_table(table_key).live.hinted == []


def test_hints_are_refused_out_of_turn_to_watchers_and_when_off(ann, bob, cy, as_ann, stack_deck):
    table_key = shared_table(ann, ann, bob, rules="casino")
    stack_deck("TS 5S 6D 6H 7H TC")
    act(table_key, ann, 1)
    act(table_key, bob, 1)
    path = f"/t/{table_key.code}/"
    form = as_ann.open(path).form("Hint")

    def refusal(player, step):
        visitor = Visitor.signed_in_as(player)
        token = visitor.open(path).value("csrfmiddlewaretoken")
        assert not visitor.page.offers("Hint")
        return visitor.send(form, csrfmiddlewaretoken=token, step=step).text("#notice")

    assert refusal(bob, step(table_key, bob)) == "You have no choice to make just now."
    assert refusal(cy, "") == "You do not have a seat at this table."
    host.set_hints(table_key, ann, False)
    assert refusal(ann, step(table_key, ann)) == "The host has turned hints off at this table."
    assert load_table(table_key).live.hinted == []


@pytest.mark.django_db(transaction=True)
def test_the_coach_thinks_under_no_lock_and_never_during_a_move(
    ann, as_ann, stack_deck, monkeypatch
):
    calls, root = [], odds._root
    monkeypatch.setattr(
        odds, "_root", lambda s: calls.append(connection.in_atomic_block) or root(s)
    )
    stack_deck(ELEVEN)
    as_ann.open(CASINO)
    as_ann.press("Bet", htmx=True)
    assert calls == []
    hint_at(as_ann, CASINO)
    assert set(calls) == {False}
    calls.clear()
    as_ann.open(CASINO)
    assert as_ann.press("Double", htmx=True).outcomes == ["win"]
    assert calls == []


def test_the_hint_button_costs_a_move_no_query_and_little_room(ann, as_ann, stack_deck):
    set_balance(ann, 100_000)
    stack_deck("8S 6D 8H TC 8D 8C 8S 2C 3C")
    play(ann, "casino", 100)
    queries = []
    for allowed in (False, True):
        Table.objects.update(hints_allowed=allowed)
        as_ann.open(CASINO)
        with CaptureQueriesContext(connection) as captured:
            page = as_ann.press("Split", htmx=True)
        queries.append(len(captured))
    assert page.offers("Hint")
    assert queries[0] == queries[1]
    assert len(page.html.encode()) < 8000
