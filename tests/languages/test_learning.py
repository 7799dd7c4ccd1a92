from datetime import date

import pytest

from games.coach.puzzles import Puzzle
from games.guess import services as conversation
from games.guess.state import guessers_of
from games.models import Round
from games.models.reviews import NetWorthDay, Standing
from games.models.training import Drill
from games.rules.hand import Move
from games.rules.ruleset import CASINO
from games.tables.state import load_table
from tests.languages.pseudo import walking
from tests.learning.play import ELEVEN, SIXTEEN, play, review_all
from tests.support.cast import act, own_table, step
from tests.support.visitor import Visitor

pytestmark = [pytest.mark.slow, pytest.mark.sqlite]

NAMES = ["Hi-Lo", "Hi-Opt I", "Hi-Opt II", "Omega II", "Zen"]


def test_the_calculator_and_the_chart(db):
    with walking("learning/odds", names=NAMES):
        for query in (
            "",
            "rules=casino&hand=8,8&up=A&penetration=75",
            "preset=european&hand=A,10&up=A",
            "drawn=K",
            "drawn=11",
            "seen=6 6 6 6",
        ):
            Visitor().open(f"/odds/?{query}")
        Visitor().open("/odds/?rules=casino&hand=10,2&up=4", htmx=True)


def test_drills(as_ann):
    eleven = Puzzle(CASINO, ("5S", "6H"), "6D")
    with walking("learning/practice"):
        as_ann.open("/practice/")
        as_ann.open("/practice/casino/")
        for puzzle, do in (
            (eleven, "double"),
            (eleven, "split"),
            (eleven._replace(withheld=(Move.DOUBLE, Move.SURRENDER)), "slow"),
            (Puzzle(CASINO, ("TS", "2H"), "4D"), "hold"),
            (Puzzle(CASINO, ("AS", "6H"), "AD", is_insurance=True), "insure"),
        ):
            drills = Drill.objects.filter(game="casino")
            drills.update(puzzle=puzzle.to_json(), chosen="", weakness=puzzle.key, seconds=5)
            form = as_ann.open("/practice/casino/").form_of(
                as_ann.page.soup.select_one("#controls button")
            )
            assert as_ann.send(form, htmx=True, do=do).status == 200


def play_guess(player):
    table_key = own_table(player, "guess")
    conversation.answer(table_key, player, step(table_key, player), "1000", "")
    secret = guessers_of(load_table(table_key))[0].secret
    for number in (2000, secret % 1000 + 1, secret):
        conversation.answer(table_key, player, step(table_key, player), str(number), "")


def test_hints_reviews_stats_and_the_leaderboard(ann, as_ann, stack_deck):
    folders = (f"learning/{name}" for name in ("hints", "reviews", "stats", "leaderboard"))
    with walking(*folders):
        as_ann.open("/stats/")
        Visitor().open("/leaderboard/")
        stack_deck(ELEVEN)
        play(ann, "casino", 2)
        as_ann.open("/blackjack/casino/")
        as_ann.press("Hint", htmx=True)
        act(own_table(ann, "casino"), ann, "draw", "hold")
        as_ann.open("/blackjack/casino/")
        for game, deck, bet, moves in (
            ("casino", ELEVEN, 1, "draw draw"),
            ("casino", SIXTEEN, 1, "surrender"),
            ("classic", SIXTEEN, 5, "hold"),
        ):
            stack_deck(deck)
            play(ann, game, bet, *moves.split())
        play_guess(ann)
        for finished in Round.objects.all():
            assert as_ann.open(finished.get_absolute_url()).text("#review")
            as_ann.open(f"/coach/verdict/{finished.code}/", htmx=True)
        as_ann.open("/stats/")
        as_ann.open("/leaderboard/")
        review_all()
        NetWorthDay.objects.create(player=ann, day=date(2020, 1, 1), net_worth=1000, ledger_id=0)
        as_ann.open("/stats/")
        as_ann.open("/leaderboard/")
        Standing.objects.update(decisions=1200, best=1100)
        as_ann.open("/leaderboard/?period=all")
        as_ann.press("Hide me")
        assert as_ann.press("Show me", do="neither").status == 400
