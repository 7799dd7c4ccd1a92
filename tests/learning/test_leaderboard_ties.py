from games.learning.leaderboard import selectors
from tests.support.cast import new_player, play_a_round, set_balance
from tests.support.visitor import Visitor


def test_ties_are_counted_exactly_up_to_a_bound(db, monkeypatch):
    monkeypatch.setattr(selectors, "MOST_TIED", 3)
    first, *_ = play_a_round(*(new_player(f"Pupil{letter}") for letter in "abcdefghijkl"))
    set_balance(first, 5000)
    text = Visitor().open("/leaderboard/").text()
    assert "2 more players share place 2." in text
    assert "At least" not in text
    play_a_round(new_player("Ann"), new_player("Bob"))
    assert "At least 3 more players share place 2." in Visitor().open("/leaderboard/").text()
