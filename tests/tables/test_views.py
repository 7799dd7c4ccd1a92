from itertools import product

import pytest

from games.guess.race import services as races
from games.guess.state import guessers_of
from games.models import Table
from games.tables.showing import SHOWINGS
from games.tables.state import load_table
from games.tables.views import AT_EVERY_TABLE, AT_SHARED_TABLES
from tests.support.cast import act, own_table, shared_table, step
from tests.support.visitor import Form, Visitor

pytestmark = pytest.mark.sqlite


def test_the_form_works_with_nothing_filled_in_and_opens_once(as_ann):
    form = as_ann.open("/tables/").form("Open a table")
    paths = {as_ann.send(form).path for _ in range(2)}
    table = Table.objects.get()
    assert paths == {f"/t/{table.code}/"}
    assert (table.game, table.is_public, table.clock_seconds) == ("classic", False, 20)


def test_every_choice_is_kept(as_ann):
    as_ann.open("/tables/")
    choices = {"decks": "8", "h17": "true", "das": "false", "surrender": "false", "max_hands": "2"}
    terms = {"rules": "casino", "max_bet": "$25", "clock": "300", "visibility": "public"}
    as_ann.press("Open a table", name="<i>Friday</i>", blackjack_pays="6:5", **choices, **terms)
    table = Table.objects.get()
    assert (table.max_bet, table.clock_seconds) == (2500, 300)
    assert table.rules == {
        **{"name": "casino", "decks": 8, "h17": True, "das": False},
        **{"surrender": False, "max_hands": 2, "blackjack_pays": "6:5"},
    }
    for path in ("/", "/tables/"):
        assert "<i>Friday</i>" in Visitor().open(path).text("main")


@pytest.mark.parametrize(
    ("button", "field", "text", "cause"),
    [
        ("Open a table", "max_bet", "20000", "table limit"),
        ("Open a table", "max_bet", "0.50", "smallest bet"),
        ("Open a table", "name", "x" * 61, "at most 60"),
        ("Open a race", "maximum", "0", "greater than zero"),
    ],
)
def test_bad_terms_are_refused_in_place(as_ann, button, field, text, cause):
    as_ann.open("/tables/")
    page = as_ann.press(button, **{field: text})
    assert cause in page.text(".error")
    assert (page.value(field), Table.objects.count()) == (text, 0)


def test_a_private_table_is_listed_only_for_its_own_people(as_ann, as_bob, ann):
    code = shared_table(ann).code
    assert code in as_ann.open("/tables/", htmx=True).html
    assert code not in as_bob.open("/tables/").html


def test_the_link_leads_a_stranger_to_a_seat(ann):
    path, visitor = f"/t/{shared_table(ann).code}/", Visitor()
    visitor.open(path)
    assert visitor.press("Play as guest").path == path
    assert visitor.press("Sit down").offers("Deal")
    assert visitor.press("Leave").offers("Sit down")


def test_no_qr_code_of_a_loopback_address(as_ann, ann, settings):
    path = f"/t/{shared_table(ann).code}/"
    settings.SITE_URL = "http://localhost:8000"
    assert not as_ann.open(path).soup.select(".qr")
    settings.NETWORK_URL = "http://cards.example:8000"
    page = as_ann.open(path)
    assert page.soup.select(".qr svg")
    assert page.soup.select_one("#invite-link")["value"] == f"http://cards.example:8000{path}"


def test_an_own_table_cannot_be_reached_by_its_code(as_bob, ann):
    assert as_bob.open(f"/t/{load_table(own_table(ann)).table.code}/").status == 404


@pytest.mark.parametrize("rules", ["classic", "casino", 100])
def test_controls_of_other_games_are_refused(as_ann, ann, bob, rules):
    table = shared_table(ann, ann, bob, rules=rules)
    if rules == 100:
        races.start_race(table, ann, "1.next")
    form = as_ann.open(f"/t/{table.code}/").form(
        {"classic": "Deal", "casino": "Bet", 100: "Send"}[rules]
    )
    foreign = ["deal", "bet", "hold", "loan"] if rules == 100 else ["answer", "give-up", "rematch"]
    for name in [*foreign, "rules", "nonsense"]:
        assert as_ann.send(form, True, do=name, amount="1", answer="1").text("#notice")
    assert not any(seat.seed for seat in load_table(table).seats)


def test_a_racer_sees_others_tries_and_never_their_guesses(as_ann, as_bob, ann, bob):
    race = shared_table(ann, ann, bob, rules=10**12)
    as_ann.open(f"/t/{race.code}/")
    as_ann.press("Start the race")
    as_ann.press("Send", answer="123456789")
    page = as_bob.open(f"/t/{race.code}/")
    assert "Ann 1 try · Guessing" in page.text("#standings")
    state = load_table(race)
    for hidden in (
        123456789,
        state.live.log.server_seed,
        *(one.secret for one in guessers_of(state)),
    ):
        assert str(hidden) not in page.html.replace(",", "")
    assert str(guessers_of(state)[1].secret) not in as_bob.press("Give up").html.replace(",", "")
    assert "123,456,789" in as_ann.press("Give up").text(".podium")
    assert as_ann.page.offers("Rematch")


OF_ANY_HOST = {"lock", "unlock", "close", "remove", "let-back", "rename", "hide-name", "show-name"}


def every_control():
    names = {*AT_SHARED_TABLES, *OF_ANY_HOST}
    for kind, is_shared in product(SHOWINGS, (False, True)):
        names.update(SHOWINGS[kind].controls(kind, is_shared))
    return names


@pytest.mark.slow
@pytest.mark.parametrize("is_shared", [False, True])
@pytest.mark.parametrize("kind", ["classic", "casino", "guess"])
def test_a_control_of_another_kind_of_table_is_refused(
    ann, bob, as_ann, stack_deck, kind, is_shared
):
    stack_deck("2S 3S 4S 5S 6S 7S")
    rules = 10**12 if kind == "guess" else kind
    table_key = shared_table(ann, ann, bob, rules=rules) if is_shared else own_table(ann, kind)
    path = load_table(table_key).url
    offered = {*SHOWINGS[kind].controls(kind, is_shared)}
    offered.update({*AT_SHARED_TABLES, *OF_ANY_HOST} if is_shared else AT_EVERY_TABLE)

    for is_in_play in (False, True):
        before = load_table(table_key)
        assert (before.live is not None) == is_in_play
        form = Form(as_ann.open(path).soup.select_one("#controls form"), path)
        for name in every_control() - offered:
            page = as_ann.send(
                form, True, do=name, step=step(table_key, ann), answer="1", amount="1"
            )
            assert (page.status, page.text("#notice")) == (200, "This table has no such control.")
        assert load_table(table_key).table.version == before.table.version
        if is_in_play:
            break
        if kind != "guess":
            for player in [ann, bob] if is_shared else [ann]:
                act(table_key, player, "deal" if kind == "classic" else 1)
        else:
            as_ann.open(path)
            as_ann.press("Start" if is_shared else "Send", answer="100")
