import pytest

from games.coach.guess_review import review_guesses
from games.coach.odds import hold_or_draw_variance, move_values
from games.coach.returns import round_return
from games.coach.review import MoveNote, luck_in_deviations, review_round
from games.coach.situation import situation
from games.rules.errors import Refusal
from games.rules.guess import Ending, GuessState
from games.rules.hand import Move
from games.rules.ruleset import CASINO, CLASSIC
from tests.coach.tables import record_of

HELD_ON_ELEVEN = record_of("casino", "6S 6D 5H TC TD", (1000, "hold"))
WORTH = pytest.approx(-3.3, abs=0.05)


def test_a_lucky_win_after_a_mistake_adds_up():
    review = review_round(HELD_ON_ELEVEN, 0)
    values = move_values(situation(CASINO, [5, 6], 6))
    (decision,) = review.decisions
    assert (decision.key, decision.cards, decision.up) == ("hard:11:6", ("6S", "5H"), "6D")
    assert (decision.chosen, decision.best, decision.is_best) == ("hold", "double", False)
    assert decision.cost == 1000 * (values["double"] - values["hold"])
    assert (review.net, review.worth, review.mistakes) == (1000, WORTH, -decision.cost)
    assert review.luck == 1000 - review.worth + decision.cost
    assert review.variance == 1000**2 * round_return(CASINO).variance
    assert review.bet is None


def test_only_the_moves_on_offer_are_held_against_the_player():
    note = MoveNote(offered=(Move.DRAW, Move.HOLD, Move.SURRENDER), hinted=True)
    (decision,) = review_round(HELD_ON_ELEVEN, 0, [note]).decisions
    assert (decision.best, decision.hinted) == ("draw", True)
    assert 0 < decision.cost < review_round(HELD_ON_ELEVEN, 0).decisions[0].cost


@pytest.mark.parametrize("note", [MoveNote(by_player=False), MoveNote(offered=(Move.HOLD,))])
def test_a_move_that_was_no_choice_is_not_graded(note):
    review = review_round(HELD_ON_ELEVEN, 0, [note])
    assert (review.decisions, review.mistakes, review.luck) == ((), 0, 1000 - review.worth)


def test_each_seat_gets_its_own_decisions_through_insurance_and_splits():
    record = record_of(
        "casino",
        "TS 8S AD 9H 8H 7C 3D TD TH",
        (100, "decline", "hold"),
        (1000, "insure", "split", "draw", "hold"),
    )
    assert [one.is_best for one in review_round(record, 0).decisions] == [True, True]
    insured, *rest = review_round(record, 1).decisions
    assert (insured.key, insured.best) == ("insurance", "decline")
    assert insured.cost == pytest.approx(500 * (1 - 3 * 95 / 307))
    assert [(one.number, one.key) for one in rest] == [
        (1, "pair:8:1"),
        (2, "hard:11:1"),
        (3, "hard:18:1"),
    ]


@pytest.mark.parametrize(
    ("cards", "bet", "called_out"),
    [("TS KD 6H 9C", 5000, True), ("TS KD 6H 9C", 100, False), ("TS 7D KH TC", 5000, False)],
)
def test_a_classic_bet_is_judged_apart(cards, bet, called_out):
    review = review_round(record_of("classic", cards, (bet, "hold")), 0)
    assert review.bet.is_called_out is called_out
    assert review.worth == bet * review.bet.deal_value
    assert review.worth + review.mistakes + review.luck == pytest.approx(review.net)


def test_a_seat_that_sat_out_has_nothing_to_judge():
    record = record_of("classic", "TS 2S KD 6H 3H 9C", (100, "hold"), (0,))
    assert review_round(record, 1) == ((), 0, None, 0, 0, 0, 0)


def test_notes_must_fit_the_record():
    with pytest.raises(Refusal, match="no seat 2"):
        review_round(HELD_ON_ELEVEN, 1)
    with pytest.raises(Refusal, match="0 are noted"):
        review_round(HELD_ON_ELEVEN, 0, [])
    with pytest.raises(Refusal, match="not among the moves on offer"):
        review_round(HELD_ON_ELEVEN, 0, [MoveNote(offered=(Move.DRAW, Move.DOUBLE))])


def test_a_deals_variance():
    # The hole card alone decides: an 8 loses to the player, a 9 ties and a ten wins.
    asked = situation(CLASSIC, [10, 9], 10, [0] * 7 + [2, 1, 1])
    assert hold_or_draw_variance(asked) == pytest.approx(3 / 4 - (1 / 4) ** 2)
    assert luck_in_deviations(-300, 200**2) == -1.5
    assert luck_in_deviations(0, 0) == 0


def test_a_guess_game():
    review = review_guesses(GuessState(100, 25, (50, 50, 200, 7, 25)))
    assert [guess.ruled_out for guess in review.guesses] == [0.51, 0, 0, 7 / 49, 1]
    assert [guess.middle for guess in review.guesses] == [50, 25, 25, 25, 28]
    assert (review.tries, review.wasted, review.par, review.over_par) == (5, 2, 7, -2)


def test_the_last_possible_number_is_no_wasted_guess():
    assert review_guesses(GuessState(2, 2, (1, 2))).wasted == 0


def test_a_game_given_up_is_not_set_against_par():
    assert review_guesses(GuessState(100, 25, (50,), Ending.GAVE_UP)).over_par is None
