"""What a move may cost."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.common import site
from games.guess import services as conversation
from games.guess.race import services as races
from games.tables import host
from games.tables.regions import fragment
from games.tables.state import load_table
from tests.support.cast import act, new_player, own_table, set_balance, shared_table, step
from tests.support.visitor import Page


@pytest.fixture(autouse=True)
def settings_stay_in_memory(monkeypatch):
    monkeypatch.setattr(site, "KEPT_SECONDS", 3600)


def statements(visitor, label):
    with CaptureQueriesContext(connection) as queries:
        assert not visitor.press(label, htmx=True).text("#notice")
    return [one["sql"] for one in queries if "SAVEPOINT" not in one["sql"]]


@pytest.mark.parametrize("is_shared", [False, True])
@pytest.mark.parametrize("dealers_card", ["8D", "AD"], ids=["paid", "left broke"])
def test_sql_statements(as_ann, ann, stack_deck, is_shared, dealers_card):
    stack_deck(f"2S 9S 6H {dealers_card} TC")
    table = shared_table(ann, ann) if is_shared else own_table(ann)
    as_ann.open(act(table, ann, "deal", 10).table.get_absolute_url())
    assert len(statements(as_ann, "Draw Card")) <= 4 + 3 * is_shared
    assert len(statements(as_ann, "Hold")) <= 14 + 4 * is_shared
    assert as_ann.page.outcomes


def test_a_full_tables_fragment_is_under_9_kb(as_ann, ann, stack_deck):
    others = [new_player(f"A player's name {number}") for number in range(4)]
    table = shared_table(ann, *others, ann, rules="casino")
    stack_deck("2S 2H 2D 2C 8S 9S 3S 3H 3D 3C 8H 9H 4S 4H 4D 4C 8D 8C")
    set_balance(ann, 1_000_000)
    for player in [*others, ann]:
        act(table, player, 5)
    for player in others:
        act(table, player, "draw", "hold")
    as_ann.open(f"/t/{table.code}/")
    sizes = [len(as_ann.press(label, True).html.encode()) for label in ("Split", "Hold", "Hold")]
    assert max(sizes) < 9000


def test_a_loans_answer_leaves_the_chat_and_the_hosts_panel_to_the_stream(as_ann, ann):
    table = shared_table(ann, ann, rules="casino")
    set_balance(ann, 0)
    as_ann.open(f"/t/{table.code}/")
    page = as_ann.press("Take a $5 loan", True)
    assert (page.balance, page.soup.select("#chat, #host")) == (500, [])


def test_watchers_cost_no_rendering_of_their_own(ann, bob, templates_rendered):
    state = act(shared_table(ann, ann, bob, rules="casino"), ann, 1)
    watchers = [new_player(f"Watcher {number}") for number in range(5)]
    fragment(state, watchers[0], "first")
    templates_rendered.clear()
    pages = [Page(fragment(state, one, f"token{one.pk}")) for one in watchers]
    assert templates_rendered == []
    forms = [page.form("Say").fields for page in pages]
    assert [one["csrfmiddlewaretoken"] for one in forms] == [f"token{one.pk}" for one in watchers]
    assert len({one["key"] for one in forms}) == len(watchers)


def test_typed_text_cannot_pass_for_a_token(ann, as_ann):
    as_ann.open(load_table(shared_table(ann, ann)).url)
    marks = "<csrf_token> <step> <new_key> <version> %(csrf_token)b %s"
    assert as_ann.press("Say", True, text=marks).text("#chat").endswith(marks)


def test_a_long_guess_game_keeps_its_answers_small_and_its_lines(ann, as_ann):
    table = own_table(ann, "guess")
    for text in [10**12, *range(-200, 0)]:
        conversation.answer(table, ann, step(table, ann), str(text))
    as_ann.open("/guess/")
    assert len(as_ann.press("Send", True, answer="0").html.encode()) < 8000
    assert as_ann.open("/guess/?all").text("#talk").count("Too low.") == 201


def test_a_big_races_result_names_everyone_in_a_small_push(db):
    racers = [new_player(f"Racer {number}") for number in range(50)]
    table = shared_table(racers[0], *racers, rules=10**12)
    races.start_race(table, racers[0], load_table(table).table_step)
    for number in range(8):
        for racer in racers[:10]:
            races.guess(table, racer, step(table, racer), str(10**11 + number))
    state = host.hurry(table, racers[0], load_table(table).table_step)
    page = Page(fragment(state, racers[1], "token"))
    assert len(page.soup.select(".podium li")) == 50
    assert len(page.html.encode()) < 19_000
