"""The question. It is sent by GET, so that every answer has an address."""

from functools import partial
from typing import Any

from django import forms
from django.http import QueryDict

from games.blackjack.forms import CountField, RulesForm
from games.coach.count import HI_LO
from games.coach.spread import (
    USUAL_SPREAD,
    check_spread,
    read_spread,
    spelled,
    stretched,
)
from games.common.fields import PickField, ReadField
from games.rules.errors import Refusal
from games.rules.money import short_dollars
from games.rules.typed import read_integer, read_money, read_text
from games.simulator.question import (
    LARGEST_BANKROLL,
    LARGEST_UNIT,
    LONGEST_SESSION,
    SMALLEST_UNIT,
    STYLES,
    USUAL_LIMIT,
    Question,
)

PLAYERS = {"player1": "chart", "player2": "dealer", "player3": "never-bust"}
DEFAULTS = {"rules": "casino", "rounds": "200", "unit": "10", "bankroll": "300", "seed": "1"}
LONGEST_SEED = 40

_TITLES = {name: style.title for name, style in STYLES.items()}
_ALWAYS_SHOWN = ("preset", "penetration")
_BOUNDS = {
    "unit": "A unit is from {least} to {most}.",
    "bankroll": "A bankroll is from one unit to {most}.",
    "limit": "A table limit is from one unit to {most}.",
}


def _read_rounds(text: str) -> int:
    try:
        rounds = read_integer(text)
    except Refusal:
        rounds = 0
    if not 1 <= rounds <= LONGEST_SESSION:
        raise Refusal(f"A session is a whole number of rounds, from 1 to {LONGEST_SESSION:,}.")
    return rounds


def _read_dollars(what: str, most: int, text: str) -> int:
    bounds = {"least": short_dollars(SMALLEST_UNIT), "most": short_dollars(most)}
    rule = _BOUNDS[what].format(**bounds)
    try:
        cents = read_money(text)
    except Refusal as refusal:
        raise Refusal(f"{rule} {refusal}") from None
    if not SMALLEST_UNIT <= cents <= most:
        raise Refusal(rule)
    return cents


class QuestionForm(RulesForm):
    player1 = PickField(_TITLES, label="First player")
    player2 = PickField({"": "Nobody", **_TITLES}, label="Second player")
    player3 = PickField({"": "Nobody", **_TITLES}, label="Third player")
    spread = ReadField(
        read_spread,
        label="Spread, for counters",
        widget=forms.TextInput({"placeholder": "The usual one", "autocomplete": "off"}),
        help_text="The units to bet at a true count of 0 or less, 1, 2 and so on, "
        f"such as {spelled(USUAL_SPREAD)}. A 0 sits the round out.",
    )
    count = CountField()
    unit = ReadField(
        partial(_read_dollars, "unit", LARGEST_UNIT),
        required=True,
        label="Unit, in dollars",
        widget=forms.TextInput({"inputmode": "decimal"}),
        help_text="The smallest bet.",
    )
    limit = ReadField(
        partial(_read_dollars, "limit", LARGEST_BANKROLL),
        label="Table limit, in dollars",
        widget=forms.TextInput({"inputmode": "decimal", "placeholder": f"{USUAL_LIMIT} units"}),
        help_text="For the player who doubles.",
    )
    rounds = ReadField(
        _read_rounds,
        required=True,
        label="Rounds a session",
        widget=forms.TextInput({"inputmode": "numeric"}),
        help_text=f"Up to {LONGEST_SESSION:,}. An hour at a table is about 100.",
    )
    bankroll = ReadField(
        partial(_read_dollars, "bankroll", LARGEST_BANKROLL),
        required=True,
        label="Bankroll, in dollars",
        widget=forms.TextInput({"inputmode": "decimal"}),
        help_text="What each session starts with.",
    )
    seed = ReadField(
        partial(read_text, what="A seed", most=LONGEST_SEED),
        label="Seed",
        widget=forms.TextInput({"autocomplete": "off"}),
        help_text="Any text. The same seed deals the same cards.",
    )

    def __init__(self, query: QueryDict) -> None:
        """An address that names any player names them all."""
        players = {} if PLAYERS.keys() & query.keys() else PLAYERS
        super().__init__(
            {**DEFAULTS, **players, **query.dict(), "count": query.get("count") or HI_LO.key}
        )

    def player_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in (*PLAYERS, "count", "spread")]

    def session_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ("rounds", "unit", "bankroll", "limit", "seed")]

    def table_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in _ALWAYS_SHOWN]

    def other_options(self) -> list[forms.BoundField]:
        return [field for field in self.option_fields() if field.name not in _ALWAYS_SHOWN]

    def has_a_wrong_option(self) -> bool:
        return any(field.errors for field in self.other_options())

    def clean(self) -> dict[str, Any] | None:
        if self.errors:
            return None
        question = self.question()
        unit = short_dollars(question.unit)
        if question.bankroll < question.unit:
            self.add_error("bankroll", f"A bankroll must cover one unit, which is {unit}.")
        if question.limit < question.unit:
            self.add_error("limit", f"A table limit must allow one unit, which is {unit}.")
        if self.cleaned_data["spread"] or any(one.bets_the_spread for one in question.styles):
            try:
                check_spread(question.rules, question.spread)
            except Refusal as refusal:
                raise forms.ValidationError(
                    f"{refusal} Under Casino rules, set Shuffle to a part of the shoe. "
                    "Or leave out the spread and the players who count."
                ) from None
        return None

    def question(self) -> Question:
        data = self.cleaned_data
        styles = tuple(dict.fromkeys(STYLES[data[name]] for name in PLAYERS if data[name]))
        return Question(
            self.chosen_rules(),
            styles,
            system=data["count"],
            spread=data["spread"] or stretched(USUAL_SPREAD, data["count"]),
            unit=data["unit"],
            limit=data["limit"] or USUAL_LIMIT * data["unit"],
            rounds=data["rounds"],
            bankroll=data["bankroll"],
            seed=data["seed"],
        )
