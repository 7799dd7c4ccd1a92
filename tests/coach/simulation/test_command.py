import io
import json

import pytest
from django.core.management import CommandError, call_command

from games.coach.spread import read_spread
from games.management.commands.simulate import Command
from games.rules.errors import Refusal

LASTING = '--rules {"name":"casino","penetration":75}'
SIX_TO_FIVE = '{"name":"casino","decks":1,"h17":true,"blackjack_pays":"6:5"}'


def simulate(line, **streams):
    call_command(Command(), *line.split(), stdout=(printed := io.StringIO()), **streams)
    return printed.getvalue()


def figures(line, **streams):
    return json.loads(simulate(f"{line} --json", **streams))


# As 0.1.0 printed them.
@pytest.mark.parametrize(
    ("line", "mean", "std_error", "exact"),
    [
        ("--rounds 400 --seed 1", -0.0475, 0.04736790761348023, -0.042462275751537146),
        (
            "--strategy dealer --rounds 400 --seed é",
            -0.2,
            0.046019501151311266,
            -0.08009178009693882,
        ),
        (
            "--rules casino --rounds 300 --seed 1",
            0.05333333333333334,
            0.06807159542207984,
            -0.00330262143989124,
        ),
        (
            f"--rules {SIX_TO_FIVE} --strategy dealer --rounds 777 --seed x",
            -0.056885456885456855,
            0.034117675969212134,
            -0.0730791936483807,
        ),
    ],
)
def test_a_seed_gives_the_figures_that_it_gave_in_the_release(line, mean, std_error, exact):
    found = figures(line)
    assert (found["mean"], found["std_error"]) == (mean, std_error)
    assert found["exact"] == pytest.approx(exact, abs=1e-12)
    assert found["std_dev"] == pytest.approx(std_error * found["rounds"] ** 0.5)
    assert found["mean_bet"] == 1


def test_the_report_is_the_one_that_the_release_printed():
    assert simulate("--rounds 300 --seed a").splitlines() == [
        "Classic rules, optimal strategy, seed a",
        "Rounds                 300",
        "Mean return       -1.0000%",
        "Standard error     5.4759%",
        "Exact return      -4.2462%  (0.59 standard errors away)",
    ]


@pytest.mark.slow
# From a separate simulator, of 1,000 million rounds each.
@pytest.mark.parametrize(
    ("line", "mean", "std_dev", "mean_bet"),
    [
        ("--rules casino", -0.00335, 1.141, 1),
        (LASTING, -0.00358, 1.141, 1),
        (f"{LASTING} --spread 1,1,4,7,10", 0.01263, 3.224, 1.832),
    ],
)
def test_the_chart_meets_the_reference(line, mean, std_dev, mean_bet):
    found = figures(f"{line} --strategy chart --rounds 1000000 --seed 1")
    assert found["rounds"] == 1_000_000
    assert abs(found["mean"] - mean) < 3 * found["std_error"]
    assert found["std_error"] == pytest.approx(std_dev / 1_000_000**0.5, rel=0.03)
    assert found["std_dev"] == pytest.approx(std_dev, rel=0.01)
    assert found["mean_bet"] == pytest.approx(mean_bet, rel=0.01)
    assert found["exact"] is None


@pytest.mark.parametrize("rules", ["classic", "european"])
def test_never_busting_lands_near_its_exact_return(rules):
    found = figures(f"--rules {rules} --strategy never-bust --rounds 500000 --seed 1")
    assert abs(found["mean"] - found["exact"]) < 3 * found["std_error"]


def test_one_round_at_a_time_follows_a_lasting_shoe_and_a_spread():
    found = figures(f"{LASTING} --strategy dealer --spread 1, 1, 4, 7, 10 --rounds 2000  --seed 1")
    assert found["mean_bet"] == pytest.approx(1.832, abs=0.4)
    assert found["exact"] is None


def test_a_flat_spread_multiplies_everything():
    one, five = (figures(f"--strategy dealer --rounds 50 --seed 1 --spread {n}") for n in (1, 5))
    for key in ("mean", "std_error", "std_dev", "mean_bet", "exact"):
        assert five[key] == pytest.approx(5 * one[key])


@pytest.mark.parametrize("rounds", [1, 2, 45, 1001])
def test_a_seed_repeats_a_run_of_any_length(rounds):
    line = f"{LASTING} --strategy indices --spread 1,2,4 --rounds {rounds} --seed"
    assert figures(f"{line} a") == figures(f"{line} a")
    assert figures(f"{line} a")["rounds"] == rounds
    assert "Exact return     not known\nMean bet" in simulate(f"{line} b")


def test_index_plays_are_left_out_unless_the_shoe_lasts():
    line, said = "--rules casino --rounds 2000 --seed 1 --strategy", io.StringIO()
    assert figures(f"{line} indices", stderr=said) == figures(f"{line} chart")
    assert "need a shoe that lasts" in said.getvalue()


def test_a_terminal_is_shown_progress_apart_from_the_figures(monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stderr", terminal)
    assert figures("--strategy Never_Bust --rounds 50000")["rounds"] == 50_000
    assert "/50.0k" in terminal.getvalue()


@pytest.mark.parametrize("rules", ["classic", "casino"])
def test_a_spread_needs_a_lasting_shoe(rules):
    with pytest.raises(CommandError, match=r"needs a lasting shoe.*penetration"):
        simulate(f"--rules {rules} --strategy chart --spread 1,2")


@pytest.mark.parametrize(
    "typed",
    [
        "1,2,10",
        " 1, 2, 10, ",
        "1 2  10",
        "1-2-10",
        "1 – 2 – 10",
        "1;2;10",
        "1/2/10",
        "[1, 2, 10]",
        "１，２，１０",
    ],
)
def test_a_spread_as_people_type_it(typed):
    assert read_spread(typed) == (1, 2, 10)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "when to raise") for typed in ("1-10", "1 to 10", "1–10", "1:10")),
        *((typed, "whole numbers") for typed in ("", "1,,2", "1.5,2", "1,-2", "1,5 2", "$5,$10")),
        ("0,0", "at least one bet above 0"),
        ("1,1001", "from 0 to 1000"),
        ("1," * 13, "at most 12"),
        ("1" * 5000, "too long"),
    ],
)
def test_a_spread_that_cannot_be_read_says_why(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_spread(typed)
