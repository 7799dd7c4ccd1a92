"""The `odds` command's own input: unseen counts, and the questions of a batch file."""

from difflib import get_close_matches
from typing import Any, NamedTuple

from games.coach.counts import Counts
from games.coach.odds import best_move, move_values
from games.coach.question import read_named_rules, read_value, split_counts
from games.coach.returns import return_from
from games.coach.situation import Situation, checked_shoe, situation
from games.rules.errors import Refusal
from games.rules.ruleset import Rules
from games.rules.typed import quoted
from games.wording.numbers import read_integer

_KEYS = ("rules", "hand", "up", "unseen", "split_hands", "waiting_hands")


class NextRound(NamedTuple):
    """A question with no hand: what is a round from these cards worth?"""

    rules: Rules
    shoe: Counts


def read_counts(text: str) -> list[int]:
    try:
        return [read_integer(count) for count in split_counts(text)]
    except Refusal:
        raise Refusal("The unseen cards are ten whole numbers, aces to tens.") from None


def read_question(value: object, default_rules: Rules | None = None) -> Situation | NextRound:
    """From one object of a batch file."""
    if not isinstance(value, dict):
        raise Refusal(f"A question must be an object, not {quoted(value)}.")
    fields = {key: one for key, one in value.items() if one is not None}
    _check_keys(fields)
    rules = read_named_rules(fields["rules"]) if "rules" in fields else default_rules
    if rules is None:
        raise Refusal('"rules" is missing.')
    unseen = None
    if "unseen" in fields:
        unseen = [_whole(count, 'Each count in "unseen"') for count in _list(fields, "unseen")]
    if "hand" not in fields:
        return NextRound(rules, checked_shoe(rules, [], unseen))
    return situation(
        rules,
        [read_value(card) for card in _list(fields, "hand")],
        read_value(fields["up"]),
        unseen,
        hands=_whole(fields.get("split_hands", 1), '"split_hands"'),
        waiting=_whole(fields.get("waiting_hands", 0), '"waiting_hands"'),
    )


def answer(question: Situation | NextRound) -> dict[str, Any]:
    """The batch form's output."""
    if isinstance(question, NextRound):
        return {"return": return_from(*question).optimal}
    values = move_values(question)
    return {"ev": {move.value: values[move] for move in values}, "best": best_move(values).value}


def _check_keys(fields: dict[str, Any]) -> None:
    # Other keys are allowed, but a misspelt optional one would silently change the answer.
    for key in fields:
        meant = get_close_matches(key[:40].strip().lower(), _KEYS, n=1, cutoff=0.8)
        if meant and meant[0] not in fields:
            raise Refusal(f'There is no key {quoted(key)}. Did you mean "{meant[0]}"?')
    is_about_a_hand = fields.keys() & {"hand", "up", "split_hands", "waiting_hands"}
    for key in ("hand", "up"):
        if is_about_a_hand and key not in fields:
            raise Refusal(f'"{key}" is missing.')


def _list(fields: dict[str, Any], key: str) -> list[object]:
    entries = fields[key]
    if not isinstance(entries, list):
        raise Refusal(f'"{key}" must be a list, not {quoted(entries)}.')
    return entries


def _whole(value: object, what: str) -> int:
    # Spreadsheets and data frames write 24 as 24.0.
    if type(value) is int or (isinstance(value, float) and value.is_integer()):
        return int(value)
    raise Refusal(f"{what} must be a whole number, not {quoted(value)}.")
