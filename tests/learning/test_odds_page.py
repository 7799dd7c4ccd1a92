from urllib.parse import urlencode

import pytest

from tests.support.visitor import Visitor

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite]


def ask(query="", htmx=False):
    return Visitor().open(f"/odds/?{query}", htmx)


def test_signed_out_it_opens_on_an_example_with_the_classic_chart():
    page = ask()
    assert page.text("#best h2") == "16 against a 10: Draw Card"
    assert "4.2462%" in page.text("#chart")
    assert "8.0092%" in page.text("#chart")
    assert not page.soup.select("[data-hand], [style], .plays .double")


def test_the_values_chances_and_dealer_totals():
    page = ask("rules=casino&first=A&second=7&up=9")
    assert "Draw Card best -9.8¢ Hold -18.3¢ Double -28.5¢ Surrender -50.0¢" in page.text("#values")
    assert "Next card busts 0.0%" in page.text("#values")
    ends = page.soup.select("#values .bars")[-1].select(".number")
    assert sum(float(one.text.rstrip("%")) for one in ends) == pytest.approx(100, abs=0.3)
    assert "0.3303%" in page.text("#chart")


def test_the_chart_follows_the_rules():
    def eleven_against_an_ace(query):
        rows = ask(query, htmx=True).soup.select(".strategy tbody tr")
        return next(row for row in rows if row.th.text == "11").select("td")[-1]["class"]

    assert eleven_against_an_ace("rules=casino") == ["draw"]
    assert eleven_against_an_ace("rules=casino&h17=true") == ["double"]


def test_the_chart_has_the_standard_letters_and_explains_each():
    page = ask("rules=casino&h17=true")
    legend = [" ".join(one.text.split()) for one in page.soup.select("[aria-label=Legend] li")]
    assert legend == [
        "H Hit (Draw Card)",
        "S Stand (Hold)",
        "D Double if allowed, otherwise hit",
        "Ds Double if allowed, otherwise stand",
        "P Split",
        "Rh Surrender if allowed, otherwise hit",
        "Rs Surrender if allowed, otherwise stand",
        "Rp Surrender if allowed, otherwise split",
    ]
    cells = {one.text.strip() for one in page.soup.select(".strategy td")}
    assert cells == {one.split()[0] for one in legend}


def test_it_says_where_the_chart_differs_from_the_exact_best():
    page = ask("rules=casino&hand=10,2&up=4")
    assert page.text("#best h2") == "12 against a 4: Draw Card"
    assert "The chart says Hold, which counts as right too." in page.text("#best")
    assert "chart" not in ask("rules=casino&hand=9,3&up=4").text("#best")


def test_a_value_is_shown_as_chance_times_payoff():
    page = ask("rules=casino&hand=6,5&up=6")
    *outcomes, value = (
        one.text.split() for one in page.soup.select(".payoffs")[0].select("tr")[1:]
    )
    assert [(row[0], row[3]) for row in outcomes] == [
        ("Win", "+200¢"),
        ("Tie", "0¢"),
        ("Lose", "-200¢"),
    ]
    assert value == ["Expected", "value", page.text("#values .best .number")]


def test_presets_and_the_further_options():
    page = ask("preset=european&hand=k,6&up=a")
    assert [one["value"] for one in page.soup.select("[checked]")] == ["10", "6", "A"]
    assert page.text("#chart h2") == "Strategy chart for European rules"
    assert "Blackjack 30.7%" in page.text("#values")
    assert "has no blackjack" not in page.text("#values")
    assert "Surrender 15 against A +1" in ask("rules=casino&penetration=75").text("#chart")


def test_a_hand_can_be_written_as_on_the_command_line():
    page = ask("hand=k,2,a&up=4")
    assert page.text("#best h2").startswith("13 against a 4")
    assert [one["value"] for one in page.soup.select("[checked]")] == ["10", "2", "4"]
    assert page.value("drawn") == "a"


@pytest.mark.parametrize(
    "hand",
    [
        *("K♥\ufe0f 7♠\ufe0f", "K♥\ufe0f7♠\ufe0f", "♥K ♠7", "♥\ufe0f K ♠\ufe0f 7", "K ♡, 7 ♤"),
        *("king,seven", "King of Hearts, 7 of spades", "K ♠7", "Ｋ，７", "ten 7\ufe0f\u20e3"),
    ],
)
def test_cards_and_rules_as_people_type_them(hand):
    page = ask(urlencode({"hand": hand, "up": "Ace", "rules": "Casino", "h17": "True "}), htmx=True)
    assert page.text("#best h2") == "17 against an ace: Surrender"


def test_other_seats_cards_count():
    assert ask("seen=5 5 5 5 4 4").text("#best h2") == "16 against a 10: Hold"


def test_insurance_and_a_blackjack():
    page = ask("rules=casino&first=A&second=10&up=A")
    assert page.text("#best h2") == "Blackjack against an ace: Hold"
    assert "Decline best" in page.text("#values")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("drawn=K", "That hand is bust: it counts 26."),
        ("first=A&second=A&up=A&drawn=A A", "only 4 aces, and these cards need 5."),
        ("seen=6 6 6 6", "only 4 6s, and these cards need 5."),
        ("drawn=<b>", 'Cards you took: "<b>" is not a card.'),
        ("drawn=Ж♥\ufe0f", '"Ж♥\ufe0f" is not a card.'),
        ("drawn=2,♥", '"♥" is not a card.'),
        ("rules=Vegas", "Vegas is not one of"),
        ("rules=casino&decks=4&seen=" + "6," * 16, "A 4-deck shoe has only 16 6s"),
        ("preset=reno", "Like a real table: Select a valid choice."),
        ("hand=7", "Your second card:"),
        ("up=%00", "The dealer's card:"),
        ("rules=casino&decks=3", "Decks: Select a valid choice."),
        ("seen=" + "2," * 300, "at most 400 characters"),
    ],
)
def test_an_impossible_hand_gets_its_cause(query, cause):
    page = ask(query)
    assert cause in page.text("#best .error[autofocus]")
    assert page.text("#values") == ""


def test_only_the_index_plays_that_the_rules_allow_are_printed():
    def plays(options):
        page = Visitor().open(f"/odds/?rules=casino&penetration=75&{options}")
        return {one.contents[0].strip() for one in page.soup.select(".index-plays li")}

    every, allowed = plays("double=9-11"), plays("surrender=false&double=10-11")
    assert len(every) == 22
    assert every - allowed == {
        *("Double 9 against 2", "Double 9 against 7", "Surrender 14 against 10"),
        *(f"Surrender 15 against {up}" for up in ("9", "10", "A")),
    }
