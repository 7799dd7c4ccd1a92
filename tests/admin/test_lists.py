"""Search, filters and paging, and what no page may show or change."""

import pytest
from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.admin import long_lists
from games.guess import services as conversation
from games.guess.state import guessers_of
from games.models import GameSession, LedgerEntry, Loan, Player, Round, Table
from games.models.tokens import new_code
from games.tables import chat
from tests.admin.panel import WIN, borrow, choose, listed, page_of, play_guess
from tests.support.cast import act, own_table, set_balance, shared_table, step

LONG_LISTS = ["round", "ledgerentry", "gamesession", "loan"]


@pytest.fixture
def played(ann, bob, stack_deck):
    stack_deck(WIN)
    act(own_table(ann), ann, "deal", 1, "hold")
    play_guess(bob, 10, misses=0)
    borrow(bob)
    chat.say(shared_table(ann, ann, name="Friday club"), ann, "Good luck", new_code())


def every_page():
    for model in admin.site._registry:
        base = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        yield base
        for pk in model._default_manager.values_list("pk", flat=True):
            yield f"{base}{pk}/change/"


def test_no_page_shows_a_live_secret_or_breaks_the_csp(as_root, played, ann, cy, stack_deck):
    stack_deck("2S 3D 4H QC")
    blackjack = act(own_table(ann), ann, "deal", 1)
    table_key = own_table(cy, "guess")
    guessing, _ = conversation.answer(table_key, cy, step(table_key, cy), "1000000000000")
    secrets = [
        *(state.live.log.server_seed for state in (blackjack, guessing)),
        *Table.objects.values_list("next_seed", flat=True),
        *(str(guessers_of(guessing)[0].secret), "I am thinking"),
    ]
    for path in ["/admin/", "/admin/stats/", *every_page()]:
        page = as_root.open(path)
        assert page.status == 200, path
        assert [secret for secret in secrets if secret in page.html] == [], path
        assert "QC" not in page.text().split(), path
        assert not page.soup.select("style, [style], script:not([src])"), path
        assert page.balance == 1000, path


@pytest.mark.parametrize(
    "probe",
    [
        "table/?next_seed__startswith=a",
        "table/?play__script__server_seed__gte=8",
        "table/?talk__isnull=False",
        "table/?_popup=1&_to_field=next_seed",
        "table/1/change/?_to_field=next_seed",
        "round/?table__next_seed__startswith=a",
        "chatmessage/?table__play__icontains=a",
        "player/?own_tables__next_seed__lt=8",
        "user/?password__startswith=md5",
        "round/?game__exact=%00",
    ],
)
def test_no_url_probes_a_secret(as_root, probe):
    assert as_root.open(f"/admin/games/{probe}").status == 400


def test_search_does_not_match_a_seed(as_root, played):
    seed = Table.objects.first().next_seed
    assert listed(as_root, f"/admin/games/table/?q={seed}") == []


@pytest.mark.parametrize("model", [LedgerEntry, Round, Loan, GameSession, Player, Table])
def test_even_a_superuser_cannot_add_edit_or_delete(as_root, played, model):
    before, row = list(model.objects.order_by("id").values()), model.objects.last()
    base = f"/admin/games/{model._meta.model_name}/"
    token = {"csrfmiddlewaretoken": as_root.open(base).value("csrfmiddlewaretoken")}
    for path in ("add/", f"{row.pk}/change/", f"{row.pk}/delete/"):
        assert as_root.client.post(base + path, {**token, "post": "yes"}).status_code == 403
    choose(as_root, "delete_selected", row, post="yes")
    assert list(model.objects.order_by("id").values()) == before


def test_search_and_filters(as_root, played, ann, bob):
    code = Round.objects.get(game="classic").code
    expected = {
        "player/?q=an": ["Ann"],
        "player/?debt=yes": ["Bob"],
        "round/?q=ann": [code],
        f"round/?q=https://cards.example.org/rounds/{code}/": [code],
        f"round/?player={bob.pk}": ["Bob (1 try)"],
        f"round/?session={ann.game_sessions.get().pk}": ["Ann (+$1.00)"],
        "round/?game__exact=casino": [],
        f"ledgerentry/?q={code}": ["Payout", "Stake"],
        "ledgerentry/?reason__exact=loan": ["Bob"],
        "gamesession/?q=bob": ["Guess a number"],
        "gamesession/?game__exact=classic": ["Ann"],
        "loan/?state=owed&q=bob": ["$5.00"],
        "loan/?state=repaid": [],
        "table/?state=open": ["Friday club"],
        "table/?q=friday": ["1 of 5"],
        "chatmessage/?q=luck": ["Ann"],
    }
    for query, words in expected.items():
        rows = listed(as_root, f"/admin/games/{query}")
        assert len(rows) == len(words), query
        assert all(word in row for word, row in zip(words, rows, strict=True)), query


@pytest.mark.slow
@pytest.mark.parametrize("name", [*LONG_LISTS, "player", "table", "chatmessage", "user"])
def test_every_sidebar_and_sorting_link_works(as_root, played, name):
    base = f"/admin/games/{name}/"
    links = as_root.open(base).soup.select("#changelist-filter a, thead a")
    assert links
    for link in links:
        assert as_root.client.get(base + link["href"]).status_code == 200, link


@pytest.mark.parametrize(
    "query", ["before=x", "player=" + "9" * 30, "created_at__gte=x", "p=x&o=x"]
)
def test_a_mangled_address_shows_the_plain_list(as_root, query):
    assert len(listed(as_root, f"/admin/games/ledgerentry/?{query}")) == 1


@pytest.mark.parametrize("name", LONG_LISTS)
def test_long_lists_are_never_counted(as_root, played, name):
    with CaptureQueriesContext(connection) as queries:
        assert listed(as_root, f"/admin/games/{name}/")
    assert [one["sql"] for one in queries if "COUNT(" in one["sql"]] == []


@pytest.mark.parametrize(("query", "window"), [("", 1000), ("", 7), ("?reason__exact=opening", 7)])
def test_paging_reaches_every_row_once(as_root, ann, monkeypatch, query, window):
    monkeypatch.setattr(long_lists, "WINDOW", window)
    for cents in range(55):
        set_balance(ann, cents)
    rows = LedgerEntry.objects.filter(**({"reason": "opening"} if query else {})).order_by("-id")
    seen, link = [], {"href": query}
    while link:
        found = listed(as_root, f"/admin/games/ledgerentry/{link['href']}")
        seen += [int(row.split()[0]) for row in found]
        link = as_root.page.soup.select_one("a[rel=next]")
    assert seen == [row.pk for row in rows]


def test_a_players_ledger_turns_pages(as_root, ann):
    for cents in range(30):
        set_balance(ann, cents)
    older = as_root.open(page_of(ann)).soup.select_one("#ledger .turns a")["href"]
    assert "Starting balance" in as_root.open(page_of(ann) + older.split("#")[0]).text("#ledger")


def test_a_list_needs_its_permission(staff_with):
    clerk = staff_with("view_round")
    assert clerk.open("/admin/games/round/").status == 200
    assert clerk.open("/admin/games/ledgerentry/").status == 403
