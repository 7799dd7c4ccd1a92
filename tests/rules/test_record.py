import copy
import io
import json
import random
from pathlib import Path

import pytest

from games.rules.errors import Refusal
from games.rules.json_file import as_text, read_items
from games.rules.record import replay

ROUNDS = [
    json.loads(line)
    for name in ("rounds", "version2")
    for line in (Path(__file__).parent / f"cases/{name}.jsonl").read_text().splitlines()
]
SEEDS = {
    "version": 1,
    "server_seed": "00" * 32,
    "commitment": "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925",
    "client_seed": "none",
}
GUESS = {"format": 1, "game": "guess", "maximum": 100, "fairness": SEEDS}
TIE = {
    "format": 1,
    "game": "blackjack",
    "rules": "classic",
    "cards": ["TS", "KS", "8S", "8H"],
    "seats": [{"bet": 200, "moves": ["hold"]}],
}


def from_shoe(**fairness):
    seeded = {key: one for key, one in TIE.items() if key != "cards"}
    return {**seeded, "rules": {"name": "casino", "decks": 2}, "fairness": {**SEEDS, **fairness}}


@pytest.mark.parametrize("case", ROUNDS, ids=[case["name"] for case in ROUNDS])
def test_known_rounds(case):
    assert replay({key: case[key] for key in case if key != "result"}) == case["result"]


def test_guess_records():
    found = replay({**GUESS, "seats": [{"guesses": [50, 14]}]})
    given_up = replay({**GUESS, "seats": [{"guesses": [50], "ended": "gave_up"}]})
    assert found == {"seats": [{"secret": 14, "tries": 2, "solved": True}]}
    assert given_up == {"seats": [{"secret": 14, "tries": 1, "solved": False}]}


def test_cards_may_be_written_as_people_do():
    assert replay({**TIE, "cards": ["10s", "ks", "8S", "8h"]}) == replay(TIE)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ([], "must be an object"),
        ({**TIE, "format": 2}, "Format 2"),
        ({**TIE, "format": True}, "whole number"),
        ({**TIE, "game": "poker"}, "poker"),
        ({**TIE, "rules": {"name": "casino", "decks": 3}}, "1 or 2 or 4 or 6 or 8"),
        ({**TIE, "rules": {"name": "casino", "decks": True}}, "decks"),
        ({**TIE, "rules": {"name": "casino", "h71": True}}, "no rule 'h71'"),
        ({**TIE, "rules": {"name": "classic", "h17": True}}, "must be false"),
        ({**TIE, "cards": ["TS", "KS", "8S"]}, "more than the 3 cards"),
        ({**TIE, "cards": ["TS", "KS", "8S", "8S"]}, "8S is dealt more often"),
        ({**TIE, "cards": ["TS", "KS", "8S", "8X"]}, "not a card"),
        ({**TIE, "fairness": SEEDS}, "not both"),
        (from_shoe(version=3), "version 3 is not known"),
        (from_shoe(version=2), '"discards" is missing'),
        (from_shoe(discards=["AS"]), "needs version 2"),
        (from_shoe(version=2, discards=["AS", "as", "A♠"]), "3 copies of AS, but a 2-deck shoe"),
        (from_shoe(version=2, discards=["AS"] * 105), "the shoe holds 104"),
        (from_shoe(version=2, discards=["AX"]), "not a card"),
        ({**TIE, "seats": []}, "1 to 5 seats"),
        ({**TIE, "seats": [{"bet": 99, "moves": ["hold"]}]}, "smallest bet"),
        ({**TIE, "seats": [{"bet": 2.5, "moves": ["hold"]}]}, "whole number"),
        ({**TIE, "seats": [{"bet": 200, "moves": []}]}, "Seat 1: The record stops early"),
        (
            {**TIE, "seats": [{"bet": 200, "moves": ["hold", "draw"]}]},
            "after the seat has finished",
        ),
        ({**TIE, "seats": [{"bet": 200, "moves": ["double"]}]}, "Double is not allowed"),
        ({**TIE, "seats": [{"bet": 200, "moves": ["hit"]}]}, "not a move"),
        ({**TIE, "rules": "casino", "seats": [{"bet": 0, "moves": []}]}, "every seat bets"),
        ({**TIE, "result": {"dealer": ["KS", "9H"]}}, r"result.dealer\[1\]"),
        ({**GUESS, "seats": [{"guesses": [50]}]}, "stops early"),
        ({**GUESS, "seats": [{"guesses": [14, 15]}]}, "already over"),
        ({**GUESS, "seats": [{"guesses": [14], "ended": "time"}]}, "already over"),
        ({**GUESS, "maximum": 0, "seats": [{"guesses": [1]}]}, "greater than zero"),
        ({**GUESS, "fairness": {**SEEDS, "server_seed": "11" * 32}, "seats": []}, "commitment"),
        ({**GUESS, "fairness": {**SEEDS, "client_seed": "a b"}, "seats": []}, "client_seed"),
    ],
)
def test_bad_records_name_the_cause(record, cause):
    with pytest.raises(Refusal, match=cause):
        replay(record)


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    10**30,
    1.5,
    float("nan"),
    "",
    "AS",
    "hold",
    "\ud800",
    [],
    {},
    [[]],
]


def places(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places(value[key])


def mutated(chance):
    record = copy.deepcopy(chance.choice([*ROUNDS, {**GUESS, "seats": [{"guesses": [5, 14]}]}]))
    for _ in range(chance.randint(0, 2)):
        holder, key = chance.choice(list(places(record)))
        if chance.random() < 0.3:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(chance.choice(ODD_VALUES))
    data = bytearray(json.dumps(record, indent=chance.choice([None, 1])).encode())
    for _ in range(chance.choice([0, 0, 1, 5])):
        at = chance.randrange(len(data) + 1)
        data[at : at + chance.randint(0, 9)] = chance.choices(b'{}[]",:\\\n\0\xff\xfe1e', k=2)
    return bytes(data)


@pytest.mark.slow
def test_fuzzed_files_get_a_result_or_a_named_error():
    chance, results, errors = random.Random(5), 0, set()
    for _ in range(6000):
        for item in read_items(as_text(io.BytesIO(mutated(chance)))):
            try:
                if item.error:
                    raise Refusal(item.error)
                results += "seats" in replay(item.value)
            except Refusal as refusal:
                errors.add(str(refusal))
    assert results > 500
    assert len(errors) > 500
    assert all(10 < len(error) < 300 for error in errors)
