import random
from collections import Counter
from importlib import import_module

import pytest
from django.apps import apps

from games.coach.cells import drill_cells, puzzle_for
from games.coach.puzzles import Puzzle, deal_puzzle
from games.learning.practice import services as practice
from games.models import LedgerEntry
from games.models.reviews import Weakness
from games.models.training import Drill
from games.rules.hand import Move
from games.rules.presets import PRESETS
from games.rules.ruleset import CASINO, CLASSIC
from tests.learning.play import ELEVEN, play, review_all
from tests.support.cast import at_once, set_balance

pytestmark = pytest.mark.sqlite

PATH = "/practice/casino/"
ELEVEN_AGAINST_SIX = Puzzle(CASINO, ("5S", "6H"), "6D")


def set_puzzle(player, puzzle=ELEVEN_AGAINST_SIX):
    practice.visit(player, "casino")
    Drill.objects.update(puzzle=puzzle.to_json(), chosen="", weakness="")
    return Drill.objects.get()


def answer_well(player):
    drill = practice.visit(player, "casino")
    puzzle = Puzzle.from_json(drill.puzzle)
    practice.answer(player, "casino", drill.step, next(filter(puzzle.is_solved_by, puzzle.moves)))
    practice.next_hand(player, "casino", drill.step)
    return drill


@pytest.mark.parametrize("htmx", [False, True])
def test_an_answer_is_graded_at_once_and_a_repeat_counts_once(ann, as_ann, htmx):
    set_puzzle(ann)
    page = as_ann.open(PATH)
    assert not page.soup.select("[data-hand], .bars")
    wrong, right = page.form("Draw Card"), page.form("Double")
    for form in (wrong, wrong, right):
        page = as_ann.send(form, htmx)
        assert "Double is best. Draw Card costs 34.1¢ a dollar." in page.text("#status")
        assert "Right 0 of 1" in page.text("#score")
    assert Weakness.objects.get().owed == 2

    onward = page.form("Next hand")
    for form in (onward, onward, right):
        as_ann.send(form, htmx)
    assert Drill.objects.values_list("number", "chosen").get() == (2, "")
    assert LedgerEntry.objects.count() == 1, "Only the opening balance."


@pytest.mark.parametrize(
    ("do", "cause"), [("split", "Split is not allowed"), ("cheat", "no such control")]
)
def test_a_move_that_is_not_on_offer_is_refused(ann, as_ann, do, cause):
    set_puzzle(ann)
    as_ann.open(PATH)
    assert cause in as_ann.press("Hold", do=do).text("#notice")
    assert Drill.objects.get().answered == 0


def test_a_mistake_from_play_comes_back_until_it_is_learnt(ann, stack_deck):
    stack_deck(ELEVEN)
    play(ann, "casino", 2, "draw", "hold")
    review_all()
    random.seed(1)
    returned = [drill for drill in (answer_well(ann) for _ in range(20)) if drill.weakness]
    assert [Puzzle.from_json(drill.puzzle) for drill in returned] == [ELEVEN_AGAINST_SIX] * 2
    assert Drill.objects.values_list("right", "streak", "best_streak").get() == (20, 20, 20)


def upgrade_from_the_first_release():
    for row in (*Weakness.objects.all(), *Drill.objects.all()):
        del row.puzzle["withheld"]
        row.save()
    import_module("games.migrations.0016_moves_on_offer").note_withheld_moves(apps, None)


@pytest.mark.parametrize("stored_by_the_release", ["nothing", "weakness", "open drill"])
def test_a_hand_comes_back_with_the_moves_that_were_on_offer(
    ann, as_ann, stack_deck, monkeypatch, stored_by_the_release
):
    monkeypatch.setattr(practice, "RETURN_CHANCE", 1)
    stack_deck("6S 7D 5H TC")
    play(ann, "casino", 10, "hold")
    review_all()
    if stored_by_the_release == "open drill":
        practice.visit(ann, "casino")
    if stored_by_the_release != "nothing":
        upgrade_from_the_first_release()
    page = as_ann.open(PATH)
    assert not page.offers("Double")
    assert "there is no Double" in page.text("#status")
    assert "not on offer" in as_ann.press("Hold", do="double").text("#notice")
    page = as_ann.press("Draw Card")
    assert "Right: Draw Card." in page.text("#status")
    assert "Double" not in page.text("#score")


def test_a_split_hand_comes_back_without_surrender(ann, stack_deck):
    set_balance(ann, 10_000)
    stack_deck("8S 6D 8H TC 3S TH 9D")
    play(ann, "casino", 1, "split", "hold", "hold")
    review_all()
    puzzle = Puzzle.from_json(Weakness.objects.get().puzzle)
    assert (puzzle.cards, puzzle.withheld) == (("8S", "3S"), (Move.SURRENDER,))


@pytest.mark.parametrize(
    ("deck", "bet", "moves"),
    [
        pytest.param("8S 6D 8H TC 3S 2H 9D 9C", 1, "split draw hold hold", id="after a draw"),
        pytest.param("8S 6D 8H TC 3S 2H 2D 9C", 1, "split double hold", id="after a double"),
        pytest.param("TS 6D KH TC AS 2H 5D 9C", 1, "split draw hold", id="after a 21"),
        pytest.param("TS 6D KH TC QS 9H 9D 9C 9S", 1, "split split hold hold hold", id="resplit"),
        pytest.param("8S 6D 8H TC 9C", 60, "draw", id="too dear"),
        pytest.param("5S AD 4H 9C", 60, "insure hold", id="insured"),
    ],
)
def test_an_upgrade_finds_the_moves_that_a_review_stores(ann, stack_deck, deck, bet, moves):
    set_balance(ann, 10_000)
    stack_deck(deck)
    play(ann, "casino", bet, *moves.split())
    review_all()
    reviewed = {row.key: Puzzle.from_json(row.puzzle) for row in Weakness.objects.all()}
    assert any(puzzle.withheld for puzzle in reviewed.values())
    upgrade_from_the_first_release()
    assert {row.key: Puzzle.from_json(row.puzzle) for row in Weakness.objects.all()} == reviewed


def test_a_mistake_in_a_drill_comes_back_but_not_at_once(ann, monkeypatch):
    monkeypatch.setattr(practice, "RETURN_CHANCE", 1)
    random.seed(1)
    drill = set_puzzle(ann)
    practice.answer(ann, "casino", drill.step, Move.HOLD)
    practice.next_hand(ann, "casino", drill.step)
    assert [answer_well(ann).weakness for _ in range(2)] == ["", "hard:11:6"]


@pytest.mark.django_db(transaction=True)
def test_answers_sent_together_count_once(ann):
    drill = set_puzzle(ann)
    results = at_once(*[lambda: practice.answer(ann, "casino", drill.step, Move.HOLD)] * 4)
    assert results.count(None) == 1
    assert Weakness.objects.get().owed == 2


def test_five_aces_from_one_deck_make_no_drill():
    assert Puzzle(CLASSIC, ("AS", "AH", "AD"), "AC").fits_one_shoe
    assert not Puzzle(CLASSIC, ("AS", "AH", "AD", "AS"), "AC").fits_one_shoe


def test_fresh_hands_always_hold_a_choice_and_cover_every_kind():
    below = random.Random(1).randrange
    puzzles = [deal_puzzle(rules, below) for rules in (CLASSIC, CASINO) for _ in range(400)]
    assert all(len(puzzle.moves) > 1 for puzzle in puzzles)
    kinds = Counter(puzzle.key.split(":")[0] for puzzle in puzzles)
    assert kinds.keys() == {"hard", "soft", "pair", "insurance"}


@pytest.mark.parametrize("label", ["Hold", "Draw Card"])
def test_the_charts_move_and_the_exact_best_are_both_right(ann, as_ann, label):
    set_puzzle(ann, Puzzle(CASINO, ("TS", "2H"), "4D"))
    as_ann.open(PATH)
    status = as_ann.press(label).text("#status")
    assert f"Right: {label}." in status
    assert "Draw Card is best. The chart says Hold, which counts as right too." in status
    assert not Weakness.objects.exists()


@pytest.mark.parametrize("kind", ["hard", "soft", "pair"])
def test_a_narrowed_drill_asks_only_its_kind_and_skips_for_nothing(ann, as_ann, kind):
    for puzzle in (ELEVEN_AGAINST_SIX, Puzzle(CASINO, ("AS", "7H"), "9D")):
        Weakness.objects.create(
            player=ann, game="casino", key=puzzle.key, puzzle=puzzle.to_json(), owed=6
        )
    old_hand = as_ann.open(PATH).soup.select_one("#controls [name=step]")["value"]
    settings = as_ann.page.form("Use these settings")
    for _ in range(2):
        page = as_ann.send(settings, kind=kind)
    assert len(page.soup.select("#mastery table")) == 1
    assert "has gone" in as_ann.send(settings, True, do="hold", step=old_hand).text("#notice")
    asked = {Puzzle.from_json(answer_well(ann).puzzle).key.split(":")[0] for _ in range(12)}
    assert asked == {kind}
    assert "Right 12 of 12" in as_ann.open(PATH).text("#score")


def test_a_drill_takes_a_preset_and_refuses_what_its_game_lacks(as_ann):
    as_ann.open(PATH)
    page = as_ann.press("Use these settings", preset="european")
    assert "Dealer does not check" in page.text("#printed")
    assert "peek=false" in page.soup.select_one("#mastery a")["href"]
    as_ann.open("/practice/")
    assert "Hands: Select a valid" in as_ann.press("Use these", kind="pair").text("#notice")


def test_the_chart_is_marked_as_it_is_mastered(ann, as_ann):
    def cell():
        rows = as_ann.page.soup.select("#mastery tbody tr")
        return next(row for row in rows if row.th.text == "11").select("td")[4].text.strip()

    def after(label, puzzle=ELEVEN_AGAINST_SIX, **typed):
        set_puzzle(ann, puzzle)
        as_ann.open(PATH)
        assert cell().startswith("?"), "The chart does not answer the hand on show."
        as_ann.press(label, **typed)
        return cell()

    assert after("Draw Card", Puzzle(CASINO, ("2S", "4H", "5H"), "6D")) == "Xc"
    assert [after("Double") for _ in range(2)] == ["Xc•", "Xc✓"]
    assert as_ann.page.text("#mastery h2") == "Mastered: 1 of 280"
    assert after("Double", do="slow") == "Xc✗"
    assert as_ann.page.text("#status").startswith("Out of time. Double is best.")
    assert [after("Double") for _ in range(2)] == ["Xc✗", "Xc✓"]


@pytest.mark.parametrize("words", ["plain", "casino"])
def test_the_charts_letters_are_the_keys_of_the_buttons(ann, as_ann, words):
    as_ann.client.cookies["words"] = words
    set_puzzle(ann, Puzzle(CASINO, ("8S", "8H"), "TD"))
    soup = as_ann.open(PATH).soup
    buttons = soup.select("#controls [aria-keyshortcuts]")
    moves = {one["aria-keyshortcuts"]: one.contents[0].strip() for one in buttons}
    assert len(moves) == 5
    for cell in soup.select("#mastery td"):
        if cell.text != "?":
            named = [moves.get(letter) for letter in cell.text.upper()]
            assert named == cell["title"].split(" if allowed, otherwise ")
    legend = soup.select("#mastery [aria-label=Letters] li")
    assert dict(item.text.strip().split(" ", 1) for item in legend) == moves


def test_a_translator_leaves_the_charts_letters_alone(as_ann):
    def is_translated(element):
        marked = (one for one in (element, *element.parents) if one.has_attr("translate"))
        return next(marked, {}).get("translate") != "no"

    for path, letters in ((PATH, "#mastery li b, .strategy td"), ("/odds/", ".strategy td")):
        soup = as_ann.open(path).soup
        assert set(map(is_translated, soup.select(f"{letters}, .strategy th"))) == {False}
        assert set(map(is_translated, soup.select(".strategy caption, .legend-list li"))) == {True}


@pytest.mark.parametrize("rules", [CLASSIC, PRESETS[-1].rules])
def test_every_cell_can_be_mastered(rules):
    below = random.Random(1).randrange
    for key, one in drill_cells(rules).items():
        puzzle = puzzle_for(rules, one, below)
        assert (puzzle.key, one.cell.move in puzzle.moves) == (key, True)
