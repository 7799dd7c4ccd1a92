"""The calculator's question. It is sent by GET, so that every answer has an address."""

from typing import Any

from django import forms
from django.http import QueryDict

from games.blackjack.forms import CountField, RulesForm
from games.coach.count import CountSystem
from games.coach.counts import VALUES, value_name
from games.coach.question import read_hand, read_value, split_cards
from games.coach.situation import Situation, situation
from games.common.fields import PickField, ReadField
from games.learning.forms import cleaned
from games.rules.errors import Refusal

EXAMPLE = {"first": "10", "second": "6", "up": "10"}
LONGEST_LIST = 400


def _read_cards(text: str) -> list[int]:
    if len(text) > LONGEST_LIST:
        raise Refusal(f"A list of cards can be at most {LONGEST_LIST} characters long.")
    return read_hand(text)


def _picked_card(label: str) -> ReadField:
    names = [(value_name(value),) * 2 for value in VALUES]
    return ReadField(read_value, required=True, label=label, widget=forms.RadioSelect({}, names))


def _typed_cards(label: str, example: str) -> ReadField:
    box = forms.TextInput({"placeholder": f"Such as {example}", "autocomplete": "off"})
    return ReadField(_read_cards, default=(), label=label, widget=box)


class OddsForm(RulesForm):
    first = _picked_card("Your first card")
    second = _picked_card("Your second card")
    up = _picked_card("The dealer's card")
    drawn = _typed_cards("Cards you took", "2 A")
    seen = _typed_cards("Other cards seen", "K 5 5")
    count = CountField()
    plays = PickField({"best": "Those worth learning", "all": "All of them"}, label="Index plays")

    def __init__(self, query: QueryDict, system: CountSystem) -> None:
        """`hand=A,7,2` may stand for the first, second and drawn cards, as on the command line."""
        data: dict[str, Any] = {**EXAMPLE, **query.dict()}
        data["count"] = data.get("count") or system.key
        if "hand" in data:
            first, second, *drawn = [*split_cards(data["hand"]), "", ""]
            data.update(first=first, second=second, drawn=" ".join(drawn).strip())
        super().__init__(data)
        # So that "K" or "a" checks its radio button.
        self.is_valid()
        picked = EXAMPLE.keys() & self.cleaned_data.keys()
        self.data = {**self.data, **{name: value_name(self.cleaned_data[name]) for name in picked}}

    def card_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in EXAMPLE]

    def list_fields(self) -> list[forms.BoundField]:
        return [self["drawn"], self["seen"]]

    def count_fields(self) -> list[forms.BoundField]:
        return [self["count"], self["plays"]]

    def has_rules(self) -> bool:
        return not self.errors.keys() & {*RulesForm.base_fields, "count", "plays"}

    def situation(self) -> Situation:
        data, rules = cleaned(self), self.chosen_rules()
        hand = [data["first"], data["second"], *data["drawn"]]
        return situation(rules, hand, data["up"], others=data["seen"])
