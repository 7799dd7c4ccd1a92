import pytest

from games.accounts import services as accounts
from games.blackjack import services as blackjack
from games.learning.reviews.services import review_waiting
from games.models import Player, Table
from games.models.tokens import new_code
from games.rules.errors import Refusal
from games.tables import chat, host
from games.tables import services as tables
from games.tables.state import load_table
from tests.support import table_host
from tests.support.cast import act, leave, shared_table, step
from tests.support.visitor import Visitor

pytestmark = pytest.mark.usefixtures("books_balance")

# The first seat has 20 and the second 17, against 19.
FIRST_WINS = "TS TH TD KS 7H 9D"


def play(table, stack_deck, *players, cards=FIRST_WINS):
    stack_deck(cards)
    for player in players:
        state = act(table, player, 1)
    if not state.live:
        host.hurry(table, state.table.host, state.table_step)
    for player in players:
        act(table, player, "hold")


def podium(page):
    rows = page.soup.select("[data-place]")
    return [(row["data-place"], " ".join(row.text.split()[1:])) for row in rows]


def test_an_invitation_seats_a_newcomer_in_one_step(ann):
    url = load_table(shared_table(ann, ann)).url
    visitor = Visitor()
    suggested = visitor.open(url).value("nickname")
    page = visitor.press("Sit down")
    assert (page.path, page.text("#seat-1 bdi"), page.offers("Deal")) == (url, suggested, True)


def test_a_refused_name_is_kept_and_makes_no_guest(ann):
    visitor = Visitor()
    visitor.open(load_table(shared_table(ann, ann, rules=100)).url)
    page = visitor.press("Sit down", nickname="ANN")
    assert "belongs to an account" in page.text("#notice")
    assert (page.value("nickname"), Player.objects.count()) == ("ANN", 1)
    assert "Zoë Ready" in visitor.press("Sit down", nickname=" Zoë ").text("#racers")


def test_an_invitation_that_came_too_late_makes_no_guest(ann):
    table, visitor = shared_table(ann, ann), Visitor()
    visitor.open(load_table(table).url)
    table_host.set_locked(table, ann, True)
    assert "locked" in visitor.press("Sit down").text("#notice")
    assert Player.objects.count() == 1


def test_two_people_never_show_the_same_name(ann, seen_by):
    table = shared_table(ann, rules="casino")
    sams = [accounts.create_guest(name).player for name in ("Sam", "sam", "Sаm", "Sam (2)")]
    for player in sams[:3]:
        tables.sit_down(table, player)
    for player in (sams[3], sams[1]):
        chat.say(table, player, "Hi", new_code())
    page = seen_by(ann, table)
    assert [page.text(f"#seat-{n} bdi") for n in range(3)] == ["Sam", "sam (2)", "Sаm (3)"]
    assert [one.text for one in page.soup.select("#chat b")] == ["Sam (2) (2)", "sam (2)"]


def test_the_running_score_outlasts_a_seat(ann, bob, seen_by, stack_deck):
    table = shared_table(ann, ann, bob, rules="casino")
    play(table, stack_deck, ann, bob)
    leave(table, bob)
    tables.sit_down(table, bob)
    play(table, stack_deck, ann, bob)
    page = seen_by(None, table)
    assert page.text("#scores ol") == "Ann +$2.00 Bob -$2.00"
    assert podium(page) == []


@pytest.mark.parametrize(
    ("typed", "limit", "max_bet"),
    [({}, 0, None), ({"rounds": "10"}, 10, 500), ({"rounds": "5", "max_bet": "20"}, 5, 2000)],
)
def test_opening_one(as_ann, typed, limit, max_bet):
    as_ann.open("/tables/")
    as_ann.press("Open a table", **typed)
    assert Table.objects.values_list("round_limit", "max_bet").get() == (limit, max_bet)


def test_it_ends_in_a_podium_and_a_rematch(ann, bob, as_bob, seen_by, stack_deck):
    table = shared_table(ann, ann, bob, rules="casino", round_limit=5)
    for number in range(1, 5):
        assert seen_by(bob, table).text("#facts b") == f"Round {number} of 5"
        play(table, stack_deck, ann, bob)
    # Bob holds on 11, which is a mistake.
    play(table, stack_deck, ann, bob, cards="TS 4H TD KS 7H 9D")
    with pytest.raises(Refusal, match="last round"):
        act(table, ann, 1)
    version = load_table(table).table.version
    while review_waiting():
        pass
    assert load_table(table).table.version > version
    page = as_bob.open(load_table(table).url)
    final = [("1", "Ann 100% accuracy +$5.00"), ("2", "Bob 80% accuracy -$5.00")]
    assert (podium(page), page.text("#winners h2")) == (
        final,
        "Final scores Ann wins, $5.00 ahead.",
    )
    assert not page.offers("Bet")

    anns_rematch = table, ann, step(table, ann)
    page = as_bob.press("Rematch")
    assert (page.text("#facts b"), podium(page), page.offers("Bet")) == (
        "Round 1 of 5",
        final,
        True,
    )
    with pytest.raises(Refusal, match="rematch is on"):
        blackjack.rematch(*anns_rematch)
    play(table, stack_deck, ann, bob)
    page = seen_by(bob, table)
    assert (page.text("#facts b"), podium(page)) == ("Round 2 of 5", [])
    assert page.text("#scores li") == "Ann +$1.00"


@pytest.mark.parametrize(("played", "first"), [(3, "Ann"), (2, "Bob")])
def test_someone_who_missed_more_than_two_rounds_is_last(
    ann, bob, seen_by, stack_deck, played, first
):
    table = shared_table(bob, ann, bob, rules="casino", round_limit=5)
    for _ in range(played):
        play(table, stack_deck, ann, bob)
    leave(table, ann)
    for _ in range(5 - played):
        play(table, stack_deck, bob, cards="TH TD 7H 9D")
    rows = podium(seen_by(ann, table))
    assert rows[0][1].startswith(first)
    assert ("Missed 3 rounds" in rows[1][1]) == (played == 2)
