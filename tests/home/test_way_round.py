"""The four places, the two home pages, and what a newcomer is told at a table."""

import pytest

from tests.matches.play import known_hand, known_match, look, play_well, press, pupil
from tests.support.cast import act, own_table, shared_table
from tests.support.visitor import Visitor

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite]


def links(page, selector):
    return [link["href"] for link in page.soup.select(f"{selector} a")]


@pytest.mark.parametrize(
    ("path", "current"),
    [("/guess/", ["Play"]), ("/join/", ["Friends"]), ("/rules/", ["Learn"]), ("/no", [])],
)
def test_every_page_has_the_four_places(as_ann, path, current):
    places = as_ann.open(path).soup.select(".places summary")
    assert [place.text.strip() for place in places] == ["Play", "Friends", "Learn", "Me"]
    assert [place.text.strip() for place in places if place.get("aria-current")] == current


def test_a_first_visit_has_three_ways_in_and_a_return_has_no_banner():
    visitor = Visitor()
    first = visitor.open("/")
    headings = [heading.text for heading in first.soup.select("main h2")]
    assert headings == ["Play now", "Learn in five minutes", "Join with a code"]
    visitor.press("Play as guest")
    again = visitor.open("/")
    assert not again.soup.select(".hero, #unfinished")
    assert {"/daily/", "/learn/goal/"} <= {*links(again, "main")}
    assert {"/accounts/login/", "/accounts/signup/"} <= {*links(again, ".places")}
    for page in (first, again):
        assert page.offers("Join")
        assert page.form("Play with the computer").fields["key"]


def test_home_leads_back_to_what_is_unfinished(ann, bob, as_ann, stack_deck):
    stack_deck("TS 9H TD 8C")
    act(own_table(ann), ann, "deal", 1)
    table, match = shared_table(bob, ann), known_match(bob)
    as_ann.open(match.get_absolute_url())
    as_ann.press("Join")
    rooms = [f"/t/{table.code}/", f"/m/{match.code}/"]
    assert links(as_ann.open("/"), "#unfinished") == ["/blackjack/", *rooms]
    act(own_table(ann), ann, "hold")
    assert links(as_ann.open("/"), "#unfinished") == rooms


@pytest.mark.parametrize("is_shared", [False, True])
def test_only_the_first_hand_at_a_table_says_the_goal(ann, as_ann, stack_deck, is_shared):
    stack_deck("TS 9H TD 8C")
    table = shared_table(ann, ann) if is_shared else own_table(ann)
    act(table, ann, "deal", 1)
    page = as_ann.open(f"/t/{table.code}/" if is_shared else "/blackjack/")
    assert "closer to 21" in page.text("#controls")
    assert page.text("#draw-does") == "One more card"
    assert not as_ann.press("Hold").soup.select(".goal")


@pytest.mark.parametrize(
    ("words", "path", "moves"),
    [
        ("plain", "/blackjack/", ["Draw Card", "Hold"]),
        (
            "casino",
            "/blackjack/casino/",
            ["Hit", "Stand", "Double", "Split", "Surrender", "Insure"],
        ),
    ],
)
def test_help_has_the_tables_moves_in_the_viewers_words(as_ann, words, path, moves):
    as_ann.client.cookies["words"] = words
    assert [term.text.strip() for term in as_ann.open(path).soup.select(".move-help dt")] == moves


def test_a_pupil_sees_the_goal_once_and_neither_money_nor_the_hosts_business(ann, as_ann, settings):
    settings.SITE_URL = "http://localhost:8000"
    match = known_match(ann)
    pia = pupil(match, "Pia")
    assert "--host" in as_ann.open(match.get_absolute_url()).text()
    press(as_ann, "Start")
    page = look(pia)
    assert "closer to 21" in page.text("#controls")
    assert "--host" not in page.text()
    assert page.soup.select("details:not([open]) [data-join-code]")
    page = play_well(pia, known_hand(1))
    assert page.outcomes
    assert "$" not in page.text(".felt")
    press(as_ann, "Next round")
    assert not look(pia).soup.select(".goal")


def test_an_empty_board_and_lobby_say_what_to_do(as_ann):
    assert links(as_ann.open("/leaderboard/"), "#casino-accuracy") == ["/blackjack/casino/"]
    lobby = as_ann.open("/matches/")
    assert lobby.offers("Play with the computer")
    assert "/daily/" in links(lobby, "main")
