import pytest

from games.models import Match, Round
from games.rules.presets import PRESETS_BY_KEY
from games.rules.ruleset import read_rules
from games.tables.state import load_table
from tests.rules.test_typed import BAD_MONEY
from tests.support.cast import act, own_table, set_balance
from tests.support.visitor import Page

pytestmark = pytest.mark.sqlite

both_ways = pytest.mark.parametrize("htmx", [False, True])


@both_ways
def test_a_classic_round(as_ann, stack_deck, htmx):
    stack_deck("AS 9S 2H 8D 7C")
    assert as_ann.open("/blackjack/").balance == 1000
    page = as_ann.press("Deal", htmx)
    assert (page.cards("mine"), page.cards("dealer")) == (["AS", "2H"], ["9S", "back"])
    assert "soft 13" in page.text("[data-hand=mine]")
    assert not page.offers("Deal")
    assert not page.offers("Draw Card")
    assert as_ann.press("Bet", htmx, amount="$2,50").balance == 750
    as_ann.press("Draw Card", htmx)
    page = as_ann.press("Hold", htmx)
    assert ("<html" in page.html) is not htmx
    assert page.text("#status").endswith("20 beats 17. You win $2.50.")

    page = as_ann.open("/blackjack/")
    assert (page.outcomes, page.cards("dealer"), page.balance) == (["win"], ["9S", "8D"], 1250)
    assert page.round_path == Round.objects.get().get_absolute_url()
    assert page.soup.select_one("[data-card='7C']")["alt"] == "7 of clubs"
    assert as_ann.press("Deal", htmx).value("amount") == "2.50"


@both_ways
def test_a_refused_bet_keeps_the_text_and_costs_nothing(as_ann, htmx):
    as_ann.open("/blackjack/")
    dealt = as_ann.press("Deal", htmx).cards("mine")
    causes = {**BAD_MONEY, "smallest bet": ["0.50"], "your balance": ["10.01", "1,000"]}
    for cause, texts in {**causes, "such as 5": ['"><b>5']}.items():
        for text in texts:
            page = as_ann.press("Bet", htmx, amount=text)
            assert cause in page.text("#notice")
            assert (page.value("amount"), page.balance, page.cards("mine")) == (text, 1000, dealt)


@both_ways
def test_every_form_sent_again_later_changes_nothing(as_ann, stack_deck, htmx):
    stack_deck("2S 9S 3H 8D 7C")
    as_ann.open("/blackjack/")
    sent = []
    for label in ("Deal", "Bet", "Draw Card", "Hold", "Deal"):
        sent.append(as_ann.page.form(label))
        page = as_ann.send(sent[-1], htmx)
        for form in sent:
            again = as_ann.send(form, htmx)
            assert (again.balance, again.cards("mine")) == (page.balance, page.cards("mine"))
    assert Round.objects.count() == 1


def test_nothing_hidden_is_in_any_response(as_ann, ann, stack_deck):
    stack_deck("2S 9S 3H QD 7C JH")
    table = own_table(ann)
    seed = load_table(table).table.next_seed
    pages = [as_ann.open("/blackjack/"), as_ann.press("Deal", True), as_ann.press("Bet", True)]
    pages += [as_ann.press("Draw Card", True)]
    state = load_table(table)
    unfinished = [f"/rounds/{state.live.code}/", f"/rounds/{state.live.code}.json"]
    pages += map(as_ann.open, ["/blackjack/", "/bank/", "/history/", "/history.csv", *unfinished])
    assert [page.status for page in pages[-2:]] == [404, 404]
    for secret in (seed, state.table.next_seed, '"QD"', "/QD", "Queen", '"JH"', "/JH", "Jack of"):
        assert not any(secret in page.html for page in pages)


def test_the_commitment_shown_is_the_one_in_the_record(as_ann, stack_deck):
    stack_deck("TS 9S KS 9H")
    shown = as_ann.open("/blackjack/casino/").attribute("data-commitment")
    assert as_ann.press("Bet", seed="my_seed-1").attribute("data-commitment") == shown
    assert as_ann.press("Hold").attribute("data-commitment") != shown
    fairness = Round.objects.get().record["fairness"]
    assert (fairness["commitment"], fairness["client_seed"]) == (shown, "my_seed-1")


def test_split_hands_each_show_their_stake_and_result(as_ann, stack_deck):
    stack_deck("9S TS 9H 9D 2S KS QS")
    as_ann.open("/blackjack/casino/")
    as_ann.press("Bet", amount="2")
    page = as_ann.press("Split")
    assert [hand.has_attr("aria-current") for hand in page.soup.select("[data-hand=mine]")] == [
        1,
        0,
    ]
    as_ann.press("Double")
    page = as_ann.press("Hold")
    hands = [" ".join(hand.text.split()) for hand in page.soup.select("[data-hand=mine]")]
    assert (hands, page.outcomes) == (["21 $4 Win +$4.00", "19 $2 Push"], ["win", "push"])


def test_a_move_out_of_reach_is_absent_and_explained(as_ann, stack_deck):
    stack_deck("9S TS 9H 9D")
    as_ann.open("/blackjack/casino/")
    page = as_ann.press("Bet", amount="6")
    assert not page.offers("Double")
    assert "cannot double or split: that needs $6.00, and your balance is $4.00" in page.text()


def test_the_felt_prints_the_rules_chosen(as_ann):
    as_ann.open("/blackjack/casino/")
    page = as_ann.press("Use these rules", decks="2", h17="true", blackjack_pays="6:5")
    assert "Blackjack pays 6:5 Dealer draws on soft 17 2 decks" in page.text("#printed")
    assert "not rules that this table offers" in as_ann.press("Use these rules", decks="3").text()


@both_ways
def test_the_loan_is_offered_at_the_table(as_ann, ann, htmx):
    set_balance(ann, 40)
    assert not as_ann.open("/blackjack/").offers("Deal")
    page = as_ann.press("Take a $5 loan", htmx)
    assert (page.balance, page.debt, page.offers("Deal")) == (540, 500, True)


def test_a_stake_elsewhere_is_linked_in_place_of_the_loan(as_ann, ann, stack_deck):
    stack_deck("TS 9S KS 9H")
    act(own_table(ann, "casino"), ann, 10)
    for path in ("/blackjack/", "/bank/"):
        page = as_ann.open(path)
        assert not page.offers("Take a")
        assert page.soup.select_one("#controls a")["href"] == "/blackjack/casino/"


def test_another_players_form_moves_nothing(as_ann, as_bob, stack_deck):
    stack_deck("TS 9S KS 9H")
    as_ann.open("/blackjack/casino/")
    hold = as_ann.press("Bet").form("Hold")
    as_bob.send(hold, csrfmiddlewaretoken=as_bob.open("/guess/").value("csrfmiddlewaretoken"))
    assert as_ann.open("/blackjack/casino/").offers("Hold")


def test_an_expired_sign_in_leads_to_the_sign_in_page(as_ann, ann):
    deal = as_ann.open("/blackjack/").form("Deal")
    ann.user.sign_ins.all().delete()
    assert as_ann.send(deal, True).headers["HX-Redirect"] == "/accounts/login/?next=/blackjack/"
    as_ann.client.cookies.clear()
    assert as_ann.send(deal, True).headers["HX-Redirect"] == "/accounts/login/?next=/blackjack/"


def test_a_preset_fills_in_the_rules_and_leaves_the_shoes_depth(as_ann):
    assert "typical: read the felt" in as_ann.open("/blackjack/casino/").text("#rules-form")
    page = as_ann.press("Use these rules", preset="european", decks="1", penetration="75")
    assert page.text("#printed").endswith(
        "6 decks Split to 2 hands Double after split No surrender Double on hard 9 to 11 only "
        "Dealer does not check for blackjack Shuffle after 75% of the cards Insurance pays 2:1"
    )
    assert "4 decks" in as_ann.press("Use these rules", decks="4").text("#printed")
    assert "not rules that this table" in as_ann.press("Use these rules", preset="macau").text()


def test_a_match_takes_a_preset_but_no_lasting_shoe(as_ann):
    assert not as_ann.open("/matches/").soup.select("[name=penetration]")
    as_ann.press("Open a match", preset="european", penetration="75")
    assert read_rules(Match.objects.get().rules) == PRESETS_BY_KEY["european"].rules


def test_each_preset_has_its_computed_edge(client, db):
    page = Page(client.get("/presets/").text)
    assert page.text("#strip") == "Six-deck: house edge 0.33%"
    assert page.text("#european") == "European: house edge 0.66%"
    assert len(page.soup.select("[data-edge]")) == 5
    assert client.get("/presets/european/edge/").text == "0.66%"
    assert client.get("/presets/macau/edge/").status_code == 404


@pytest.mark.parametrize(
    ("cards", "presses", "words"),
    [
        ("6S TS 5H AD KC", ["Double"], "it takes your double too. You lose $20.00."),
        ("8S TS 8H AD KC 9C", ["Split", "Hold", "Hold"], "every split hand. You lose $20.00."),
        ("6S TS 5H AD KC", ["Draw Card"], "which beats any other 21. You lose $10.00."),
        ("9S AS 9H KD", ["Insure", "Hold"], "Insurance pays. Your $15.00 comes back."),
    ],
)
def test_a_blackjack_that_nobody_checked_for_is_explained(
    as_ann, ann, stack_deck, cards, presses, words
):
    set_balance(ann, 2000)
    as_ann.open("/blackjack/casino/")
    as_ann.press("Use these rules", preset="european")
    stack_deck(cards)
    page = as_ann.press("Bet", amount="10")
    assert ("settled at the end" in page.text("#status")) == ("Insure" in presses)
    for label in presses:
        assert page.cards("dealer")[1] == "back"
        page = as_ann.press(label)
    assert words in page.text("#status")
