"""The calculator's question. It is sent by GET, so that every answer has an address."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.functional import Promise
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from games.blackjack.forms import CountField, RulesForm
from games.coach.count import CountSystem
from games.coach.counts import VALUES, value_name
from games.coach.question import read_hand, read_value, split_cards
from games.coach.situation import Situation, situation
from games.common.fields import PickField, ReadField, cleaned
from games.rules.errors import Refusal
from games.wording.typed_cards import in_english

EXAMPLE = {"first": "10", "second": "6", "up": "10"}
LONGEST_LIST = 400


def _read_cards(text: str) -> list[int]:
    if len(text) > LONGEST_LIST:
        raise Refusal("A list of cards can be at most %(most)s characters long.", most=LONGEST_LIST)
    return read_hand(in_english(text))


def _read_card(text: str) -> int:
    return read_value(in_english(text))


def _picked_card(label: str | Promise) -> ReadField:
    names = [(value_name(value),) * 2 for value in VALUES]
    return ReadField(_read_card, required=True, label=label, widget=forms.RadioSelect({}, names))


def _typed_cards(label: str | Promise, example: str) -> ReadField:
    placeholder = format_lazy(_("Such as {cards}"), cards=example)
    box = forms.TextInput({"placeholder": placeholder, "autocomplete": "off"})
    return ReadField(_read_cards, default=(), label=label, widget=box)


class OddsForm(RulesForm):
    first = _picked_card(_("Your first card"))
    second = _picked_card(_("Your second card"))
    up = _picked_card(_("The dealer's card"))
    drawn = _typed_cards(_("Cards you took"), "2 A")
    seen = _typed_cards(_("Other cards seen"), "K 5 5")
    count = CountField()
    plays = PickField(
        {"best": _("Those worth learning"), "all": _("All of them")}, label=_("Index plays")
    )

    def __init__(self, query: QueryDict, system: CountSystem) -> None:
        """`hand=A,7,2` may stand for the first, second and drawn cards, as on the command line."""
        data: dict[str, Any] = {**EXAMPLE, **query.dict()}
        data["count"] = data.get("count") or system.key
        if "hand" in data:
            first, second, *drawn = [*split_cards(in_english(data["hand"])), "", ""]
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
