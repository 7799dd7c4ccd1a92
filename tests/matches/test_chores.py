from games.coach import chart, costly, picking, set_hands
from games.matches import chores
from games.rules.hand import Move
from tests.matches.play import known_hand


def test_after_a_restart_no_move_waits_for_the_chart(homework, monkeypatch):
    for cache in (chart.strategy_chart, picking._questions, set_hands.choices):
        cache.cache_clear()
    chores.prepare_coach()
    asked = []
    monkeypatch.setattr(costly, "elsewhere", lambda *job: asked.append(job))
    hand = known_hand(1)
    verdicts = [set_hands.choices(hand, (made,))[0].is_right for made in (Move.HOLD, Move.DRAW)]
    # Only a move that is not the best is looked up in the chart.
    assert (all(verdicts), asked) == (False, [])
