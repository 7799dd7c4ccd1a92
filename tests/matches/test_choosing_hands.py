import random

import pytest

from games.coach.set_hands import game_after
from games.coach.typed_hands import deal_hands, read_hands
from games.models import Match
from games.rules.cards import points, total
from games.rules.errors import Refusal
from games.rules.ruleset import CASINO, CLASSIC, read_rules
from games.wording.refusals import explain
from tests.matches.play import press, pupil


def names(text, rules=CASINO):
    return [hand.name for hand in deal_hands(rules, read_hands(text), random.randrange)]


def open_match(host, **typed):
    host.open("/matches/")
    host.press("Open a match", **typed)
    return Match.objects.order_by("pk").last()


@pytest.mark.parametrize(
    "text",
    [
        "A,7 v 9\n10 6 vs K\n8-8 against ace",
        "\ufeff a, 7 V. 9 \r\n\r\nT+6 versus king\r\n8–8 against an ace.\r\n",
        "1. A♥ 7♣ v 9♦\n2) ten and six v K\n- 8/8v A",
        '"A,7"\tv\t9\n10\t6\tvs\tk\n8\u00a08 v A',
        "A und 7 gegen eine 9\n10 y 6 contra un K\n8-8 GEGEN ein A",
    ],
)
def test_lists_as_people_type_them(text):
    assert names(text) == ["A,7 v 9", "10,6 v K", "8,8 v A"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("16 v 10", '"16" is not a card'),
        ("10 6 K", "Write two cards"),
        ("10 4 2 v K", "two cards, and this has 3"),
        ("10 6 v", "one card, and this has 0"),
        ("A K v 5", "21 already"),
        ("7 " * 60 + "v 2", "at most 100 characters"),
    ],
)
def test_a_line_that_is_no_playable_hand_is_named(line, cause):
    with pytest.raises(Refusal, match=f"^Line 3, .*{cause}"):
        read_hands(f"A,7 v 9\n\n{line}")


@pytest.mark.parametrize("rules", [CASINO, CLASSIC])
def test_every_other_pair_of_cards_has_a_decision(rules):
    for first in "A23456789T":
        lines = [f"{first},{second} v A" for second in "A23456789T" if {first, second} != {*"AT"}]
        for hand in deal_hands(rules, read_hands("\n".join(lines)), random.randrange):
            assert game_after(hand, ()).turn is not None


def test_a_single_deck_has_each_card_once():
    one_deck = read_rules({"name": "casino", "decks": 1})
    with pytest.raises(Refusal) as refused:
        deal_hands(one_deck, read_hands("8H 8H v 2"), random.randrange)
    assert explain(refused.value) == "Line 1: the shoe has no other 8 of hearts."


def test_the_hosts_list_is_played_in_order_and_names_the_results(as_ann):
    typed = "A,7 v 9\n16 v 10"
    assert open_match(as_ann, hands=typed) is None
    assert "Line 2" in as_ann.page.text(".error")
    assert as_ann.page.soup.select_one("[name=hands]").text.strip() == typed
    assert open_match(as_ann, hands="2,2 v 2\n" * 21) is None
    assert "at most 20 hands" in as_ann.page.text(".error")

    match = open_match(as_ann, hands="A,7 v 9\n10 6 vs K")
    pia, sheet = pupil(match, "Pia"), f"/m/{match.code}.csv"
    press(as_ann, "Start")
    assert "soft 18 against a 9" in press(pia).text("#status")
    assert as_ann.open(sheet).html.splitlines()[1].endswith(',"A,7 v 9",')
    as_ann.open(match.get_absolute_url())
    assert "2 10,6 v K" in as_ann.press("End the match").text("#grid thead")
    as_ann.press("Rematch")
    assert match.rematch.hand_count == 5


def test_a_topic(as_ann):
    hands = open_match(as_ann, topic="pair", rounds="20").hands.values()
    assert {points(hand.cards[0]) == points(hand.cards[1]) for hand in hands} == {True}
    hands = open_match(as_ann, topic="soft", rules="classic", rounds="20").hands.values()
    assert [total(hand.cards).soft for hand in hands] == [True] * 20
    open_match(as_ann, topic="pair", rules="classic")
    assert "no splits" in as_ann.page.text(".error")


def test_the_hands_of_ones_own_earlier_match(as_ann, as_bob):
    first = open_match(as_ann, rules="classic", rounds="5")
    again = open_match(as_ann, same_as=first.code)
    assert (again.cards, again.rules) == (first.cards, first.rules)
    assert open_match(as_bob, same_as=first.code) == again
    assert open_match(as_ann, same_as=first.code, topic="soft") == again
    assert "Choose one" in as_ann.page.text(".error")
