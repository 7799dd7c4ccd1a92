import io
import json

import pytest
from django.core.management import CommandError, call_command

from games.coach.returns import round_return
from games.management.commands import odds, simulate
from games.rules.ruleset import RULE_SETS

GOOD = {"rules": "casino", "hand": ["A", "7"], "up": "9"}


@pytest.fixture
def run(capsys):
    def run(command, *arguments):
        call_command(command.Command(), *arguments)
        printed = capsys.readouterr()
        assert printed.err == "", "no progress bar without a terminal"
        return printed.out

    return run


@pytest.fixture
def piped(monkeypatch):
    def piped(*lines):
        text = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))

    return piped


def test_odds_for_a_person(run):
    printed = run(odds, "A,7", "--up", "9", "--rules", "casino")
    assert printed.startswith("A,7 (soft 18) against 9\nCasino: ")
    assert "Draw Card  -0.098469  best" in printed
    assert run(odds, "as", "7h", "--up", "9", "--rules", '{"name": "casino"}') == printed
    assert "Classic: " in run(odds, "A,7", "--up", "9")


def test_odds_shows_insurance_and_a_hand_that_holds_by_itself(run):
    printed = run(odds, "A,K", "--up", "A", "--rules", "casino")
    assert "Insurance, before the dealer's check: -0.038835" in printed
    assert "holds by itself" in printed


@pytest.mark.parametrize(
    ("command", "line", "cause"),
    [
        (odds, "A,7", "Give a hand and the dealer's up card"),
        (odds, "A,X --up 9", '"X" is not a card'),
        (odds, "K,Q,5 --up 9", "bust"),
        (odds, "A,7 --up 9 --rules vegas", "The rules must be"),
        (odds, "A,7 --up 9 --rules {", "The rules cannot be read"),
        (odds, "A,7 --up 9 --unseen 1,x", "ten whole numbers"),
        (odds, "A,7 --batch -", "go in the file"),
        (odds, "--batch no-such-file", "Cannot read no-such-file"),
        (simulate, "--rounds 0", "1 or more"),
        (simulate, "--rounds many", "whole number"),
        (simulate, "--strategy wild", "one of optimal, dealer, chart, indices, never-bust"),
        (simulate, "--rules vegas", "The rules must be"),
    ],
)
def test_bad_input_gets_one_clear_line(command, line, cause):
    with pytest.raises(CommandError, match=cause) as raised:
        call_command(command.Command(), *line.split())
    assert "\n" not in str(raised.value)


def test_a_batch_file_as_windows_saves_it(run, tmp_path):
    tens = [{**GOOD, "hand": [ten, "6"], "note": 1} for ten in ("T", "10", 10, "j", "QH")]
    path = tmp_path / "hands.jsonl"
    path.write_bytes("\r\n".join(map(json.dumps, tens)).encode("utf-16"))
    first, *rest = map(json.loads, run(odds, "--batch", str(path)).splitlines())
    assert list(first["ev"]) == ["hold", "draw", "double", "surrender"]
    assert first["best"] == "surrender"
    assert rest == [first] * 4


def test_a_line_with_no_hand_gives_the_next_rounds_return(run, piped):
    piped({"rules": "classic"}, {"rules": "casino", "unseen": [0] * 9 + [30]})
    replies = [json.loads(line) for line in run(odds, "--batch", "-").splitlines()]
    assert replies == [{"return": pytest.approx(-0.042462276)}, {"return": 0}]


def test_a_batch_takes_unseen_cards_split_hands_and_default_rules(run, piped):
    piped({"hand": [8, 10], "up": 7, "unseen": [0] * 9 + [20.0], "split_hands": 2})
    reply = json.loads(run(odds, "--batch", "-", "--rules", "casino"))
    assert reply == {"ev": {"hold": 1, "draw": -1, "double": -2}, "best": "hold"}


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ('{"rules": "casino", "hand": ', "Not valid JSON"),
        ({"hand": ["A", "7"], "up": "9"}, '"rules" is missing'),
        ({**GOOD, "up": None}, '"up" is missing'),
        ({**GOOD, "up": True}, "true is not a card"),
        ({**GOOD, "hand": "A7"}, '"hand" must be a list'),
        ({**GOOD, "unseen": [1.5] * 10}, "whole number"),
        ({**GOOD, "unseen": [0] * 10}, "Too few cards"),
        ({"rules": "casino", "unseen": [0] * 10}, "Too few cards"),
        ({"rules": "casino", "unseen": [1] * 6 + [0] * 4}, "Too few cards"),
        ({"rules": "casino", "unseen": [25] * 10}, "only 24 aces, so 25 cannot be unseen"),
        ({"rules": "casino", "up": 9}, '"hand" is missing'),
        ({**GOOD, "Unseen": [4] * 10}, 'Did you mean "unseen"'),
    ],
)
def test_a_bad_line_does_not_stop_the_rest(piped, capsys, bad, cause):
    piped(GOOD, bad, GOOD)
    with pytest.raises(CommandError, match="1 of 3") as raised:
        call_command(odds.Command(), "--batch", "-")
    before, failed, after = map(json.loads, capsys.readouterr().out.splitlines())
    assert raised.value.returncode == 1
    assert before["best"] == after["best"] == "draw"
    assert failed["error"].startswith("Line 2: ")
    assert cause in failed["error"]


@pytest.mark.parametrize(
    ("rules", "strategy", "exact"),
    [
        ("classic", "optimal", -0.042462),
        ("classic", "dealer", -0.080092),
        ("casino", "optimal", -0.003303),
    ],
)
@pytest.mark.slow
def test_a_simulation_lands_near_the_exact_return(run, rules, strategy, exact):
    line = f"--rules {rules} --strategy {strategy} --rounds 15000 --seed 1 --json"
    found = json.loads(run(simulate, *line.split()))
    assert found["rounds"] == 15_000
    assert found["exact"] == pytest.approx(exact, abs=1e-6)
    assert abs(found["mean"] - exact) < 3 * found["std_error"]
    variance = found["std_error"] ** 2 * found["rounds"]
    assert variance == pytest.approx(round_return(RULE_SETS[rules]).variance, rel=0.05)


def test_a_seed_repeats_a_simulation(run):
    first, again, other = (run(simulate, "--rounds", "300", "--seed", seed) for seed in "aab")
    assert first == again
    assert first.splitlines()[2] != other.splitlines()[2]
    assert "Exact return      -4.2462%" in first


def test_one_round_has_no_standard_error(run):
    assert json.loads(run(simulate, "--rounds", "1", "--json"))["std_error"] is None
