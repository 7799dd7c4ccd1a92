"""The question. It is sent by GET, so that every answer has an address."""

from contextlib import suppress
from functools import partial
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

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
from games.rules.errors import Refusal, Thousands
from games.rules.typed import plain_entry, read_text
from games.simulator.question import (
    LARGEST_BANKROLL,
    LARGEST_UNIT,
    LONGEST_SESSION,
    SMALLEST_UNIT,
    STYLES,
    TITLES,
    USUAL_LIMIT,
    Question,
)
from games.wording.numbers import (
    has_decimal_comma,
    number,
    read_integer,
    read_money,
    short_dollars,
)
from games.wording.refusals import explain

PLAYERS = {"player1": "chart", "player2": "dealer", "player3": "never-bust"}
DEFAULTS = {"rules": "casino", "rounds": "200", "unit": "10", "bankroll": "300", "seed": "1"}
LONGEST_SEED = 40

_NUMBERS = ("unit", "limit", "rounds", "bankroll")
_SWAPPED_MARKS = str.maketrans(".,", ",.")
_ALWAYS_SHOWN = ("preset", "penetration")
_BOUNDS = {
    "unit": gettext_lazy("A unit is from %(least)s to %(most)s."),
    "bankroll": gettext_lazy("A bankroll is from one unit to %(most)s."),
    "limit": gettext_lazy("A table limit is from one unit to %(most)s."),
}


def _read_rounds(text: str) -> int:
    try:
        rounds = read_integer(text)
    except Refusal:
        rounds = 0
    if not 1 <= rounds <= LONGEST_SESSION:
        raise Refusal(
            "A session is a whole number of rounds, from 1 to %(most)s.",
            most=Thousands(LONGEST_SESSION),
        )
    return rounds


def _read_dollars(what: str, most: int, text: str) -> int:
    bounds = {"least": short_dollars(SMALLEST_UNIT), "most": short_dollars(most)}
    rule = _BOUNDS[what] % bounds
    try:
        cents = read_money(text)
    except Refusal as refusal:
        raise forms.ValidationError(f"{rule} {explain(refusal)}") from None
    if not SMALLEST_UNIT <= cents <= most:
        raise forms.ValidationError(rule)
    return cents


def _read_seed(text: str) -> str:
    return read_text(text, what=_("A seed"), most=LONGEST_SEED)


def _spread_help() -> str:
    return _(
        "The units to bet at a true count of 0 or less, 1, 2 and so on, "
        "such as %(example)s. A 0 sits the round out."
    ) % {"example": spelled(USUAL_SPREAD)}


def _usual_limit() -> str:
    return ngettext("%(units)s unit", "%(units)s units", USUAL_LIMIT) % {"units": USUAL_LIMIT}


def _rounds_help() -> str:
    # Translators: both are numbers of rounds.
    sentence = _("Up to %(most)s. An hour at a table is about 100.")
    return sentence % {"most": number(LONGEST_SESSION)}


def _with_the_pages_marks(query: QueryDict) -> dict[str, Any]:
    """An address has decimal points, unless it says `decimal=comma`, whoever opens it."""
    asked = query.dict()
    if (query.get("decimal") == "comma") != has_decimal_comma():
        for name in query.keys() & _NUMBERS:
            # The field refuses an entry that is too long.
            with suppress(Refusal):
                asked[name] = plain_entry(query.get(name, "")).translate(_SWAPPED_MARKS)
    return asked


class QuestionForm(RulesForm):
    player1 = PickField(TITLES, label=gettext_lazy("First player"))
    player2 = PickField({"": gettext_lazy("Nobody"), **TITLES}, label=gettext_lazy("Second player"))
    player3 = PickField({"": gettext_lazy("Nobody"), **TITLES}, label=gettext_lazy("Third player"))
    spread = ReadField(
        read_spread,
        label=gettext_lazy("Spread, for counters"),
        widget=forms.TextInput(
            {"placeholder": pgettext_lazy("a spread", "The usual one"), "autocomplete": "off"}
        ),
        help_text=lazy(_spread_help, str)(),
    )
    count = CountField()
    unit = ReadField(
        partial(_read_dollars, "unit", LARGEST_UNIT),
        required=True,
        label=gettext_lazy("Unit, in dollars"),
        widget=forms.TextInput({"inputmode": "decimal"}),
        help_text=gettext_lazy("The smallest bet."),
    )
    limit = ReadField(
        partial(_read_dollars, "limit", LARGEST_BANKROLL),
        label=gettext_lazy("Table limit, in dollars"),
        widget=forms.TextInput({"inputmode": "decimal", "placeholder": lazy(_usual_limit, str)()}),
        help_text=gettext_lazy("For the player who doubles."),
    )
    rounds = ReadField(
        _read_rounds,
        required=True,
        label=gettext_lazy("Rounds a session"),
        widget=forms.TextInput({"inputmode": "numeric"}),
        help_text=lazy(_rounds_help, str)(),
    )
    bankroll = ReadField(
        partial(_read_dollars, "bankroll", LARGEST_BANKROLL),
        required=True,
        label=gettext_lazy("Bankroll, in dollars"),
        widget=forms.TextInput({"inputmode": "decimal"}),
        help_text=gettext_lazy("What each session starts with."),
    )
    seed = ReadField(
        _read_seed,
        label=gettext_lazy("Seed"),
        widget=forms.TextInput({"autocomplete": "off"}),
        help_text=gettext_lazy("Any text. The same seed deals the same cards."),
    )

    def __init__(self, query: QueryDict) -> None:
        """An address that names any player names them all."""
        players = {} if PLAYERS.keys() & query.keys() else PLAYERS
        super().__init__(
            {
                **DEFAULTS,
                **players,
                **_with_the_pages_marks(query),
                "count": query.get("count") or HI_LO.key,
            }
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
        blanks = {"unit": short_dollars(question.unit)}
        if question.bankroll < question.unit:
            self.add_error(
                "bankroll", _("A bankroll must cover one unit, which is %(unit)s.") % blanks
            )
        if question.limit < question.unit:
            self.add_error(
                "limit", _("A table limit must allow one unit, which is %(unit)s.") % blanks
            )
        if self.cleaned_data["spread"] or any(one.bets_the_spread for one in question.styles):
            try:
                check_spread(question.rules, question.spread)
            except Refusal as refusal:
                # Translators: Shuffle is a field's label.
                advice = _(
                    "Under Casino rules, set Shuffle to a part of the shoe. "
                    "Or leave out the spread and the players who count."
                )
                raise forms.ValidationError(f"{explain(refusal)} {advice}") from None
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
