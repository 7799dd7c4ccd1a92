"""The figures that a counter asks for."""

from dataclasses import replace
from math import exp, hypot, sqrt

import numpy as np
import pytest
from django.core.management import CommandError

from games.coach.count import HI_LO, SYSTEMS
from games.coach.simulation import long_run
from games.coach.simulation.many_shoes import play_many_shoes
from games.coach.simulation.results import summarise
from games.coach.simulation.sessions import doubling_bets
from games.coach.simulation.strategies import Strategy
from games.coach.spread import USUAL_SPREAD, stretched
from games.rules.ruleset import CASINO
from tests.coach.simulation.test_command import LASTING, figures, simulate

COUNTER = f"{LASTING} --strategy chart --seed 1"


@pytest.mark.slow
@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_indices_beat_the_chart_with_two_decks_and_soft_17_drawn(system):
    rules = replace(CASINO, decks=2, h17=True, penetration=75)
    spread = stretched(USUAL_SPREAD, system)
    chart, indices = (
        summarise(play_many_shoes(rules, strategy, system, spread, strategy, 4_000_000))
        for strategy in (Strategy.CHART, Strategy.INDICES)
    )
    assert indices.mean - chart.mean > 3 * hypot(chart.std_error, indices.std_error)


@pytest.mark.slow
def test_the_risk_of_ruin_is_the_share_of_long_sessions_that_go_broke():
    rules, sessions, rounds = replace(CASINO, decks=1, penetration=75), 1000, 30_000
    lowest = []

    def played():
        for seed in range(10):
            batches = list(
                play_many_shoes(
                    rules, Strategy.CHART, HI_LO, USUAL_SPREAD, str(seed), sessions * rounds // 10
                )
            )
            nets = np.concatenate([batch.nets for batch in batches]).reshape(-1, rounds)
            lowest.extend(nets.cumsum(axis=1).min(axis=1))
            yield from batches

    summary = summarise(played())
    assert rounds > 4 * long_run.n0(summary.mean, summary.std_dev), "hardly anyone goes broke later"
    for bankroll in (150, 300, long_run.bankroll_for(0.05, summary.mean, summary.std_dev)):
        risk = long_run.risk_of_ruin(summary.mean, summary.std_dev, bankroll)
        broke = np.mean(np.array(lowest) <= -bankroll)
        assert abs(broke - risk) < 3 * sqrt(risk * (1 - risk) / sessions)


def test_a_counters_figures_follow_from_the_mean_and_the_deviation():
    line = f"{COUNTER} --spread 0,0,4,7,10 --rounds 300000 --bankroll 1,000"
    found = figures(line)
    mean, std_dev, rows = found["mean"], found["std_dev"], found["by_true_count"]
    assert found["rounds"] == 300_000
    assert found["n0"] == pytest.approx((std_dev / mean) ** 2)
    assert found["score"] == pytest.approx(1e6 / found["n0"])
    assert found["risk_of_ruin"] == pytest.approx(exp(-2000 * mean / std_dev**2))

    assert [row["count"] for row in rows] == list(range(-5, 6))
    assert sum(row["share"] for row in rows) == pytest.approx(1)
    bets = [0] * 7 + [4, 7, 10, 10]
    staked = [row["share"] * bet for row, bet in zip(rows, bets, strict=True)]
    assert sum(staked) == pytest.approx(found["mean_bet"])
    assert np.dot(staked, [row["edge"] for row in rows]) == pytest.approx(mean)
    assert rows[0]["edge"] < -0.01 < 0.01 < rows[-1]["edge"]
    assert f"Risk of ruin    {found['risk_of_ruin']:>10.2%}" in simulate(line)


@pytest.mark.parametrize("strategy", ["chart", "dealer"])
def test_a_round_that_is_sat_out_is_still_dealt_and_seen(strategy):
    line = f"{LASTING} --strategy {strategy} --count zen --rounds 500 --seed 1 --spread"
    sitting, playing = figures(f"{line} 0,1"), figures(f"{line} 1")
    assert sitting["by_true_count"] == playing["by_true_count"]
    assert 0 < sitting["mean_bet"] < 1
    assert playing["by_true_count"] != figures(f"{line} 1 --count hi-lo")["by_true_count"]


def test_a_loser_has_no_n0_and_is_sure_to_be_ruined():
    line = "--rules casino --strategy never-bust --rounds 20000 --seed 1"
    found = figures(line)
    assert (found["n0"], found["score"], found["risk_of_ruin"]) == (None, None, None)
    assert "by_true_count" not in found
    assert figures(f"{line} --bankroll 2.5")["risk_of_ruin"] == 1
    assert "the risk of ruin is 100%" in simulate(f"{line} --bankroll 50")


@pytest.mark.parametrize("rounds", [1, 2, 3000])
def test_a_short_run_says_that_it_is_too_short(rounds):
    report = simulate(f"{COUNTER} --spread 1,8 --rounds {rounds} --bankroll 100")
    assert "too short to tell" in report
    assert "too few rounds" in report


@pytest.mark.parametrize("typed", ["0", "-5", "nan", "1e9", "$500", "1000000001"])
def test_a_bad_bankroll_is_named(typed):
    with pytest.raises(CommandError, match="--bankroll must be a number of units"):
        simulate(f"--bankroll={typed}")


def test_doubling_keeps_its_bet_after_a_tie_and_stops_at_the_limit():
    wins = np.array([-1, 0, -0.5, -2, -1, -1, 1.5, -1, 1, 1])
    assert doubling_bets(wins, 10).tolist() == [1, 2, 2, 4, 8, 10, 10, 1, 2, 1]
    assert doubling_bets(-np.ones((100, 2)), 1_000_000)[-1].tolist() == [1_000_000] * 2
