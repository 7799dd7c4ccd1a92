from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Self
from urllib.parse import urlencode

from django import forms
from django.urls import reverse, reverse_lazy
from django.utils.functional import lazy
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.coach.count import SYSTEMS, read_system
from games.common.fields import PickField, ReadField
from games.common.site import site_settings
from games.rooms.forms import OpeningForm
from games.rules.errors import Refusal
from games.rules.money import HIGHEST_LIMIT, check_bet, short_dollars
from games.rules.presets import PRESETS, PRESETS_BY_KEY
from games.rules.ruleset import CASINO, CLASSIC, OPTIONS, Rules
from games.rules.typed import read_money
from games.rules.words import words

NIGHT_BET = 500


def _yes_or_no(value: bool) -> str:
    return "Yes" if value else "No"


def _totals(double: str) -> str:
    return "Any two cards" if double == "any" else f"Hard {double.replace('-', ' to ')}"


def _depth(penetration: int) -> str:
    return f"After {penetration}% of the shoe" if penetration else "Every round"


def _option(key: str, label: str, name: Callable[[Any], str] = str) -> PickField:
    return PickField({value: name(value) for value in OPTIONS[key]}, label=label)


def _spelled(rules: Rules) -> dict[str, str]:
    """As a form sends them, without how deep the shoe is dealt."""
    return {key: PickField.spelled(getattr(rules, key)) for key in OPTIONS if key != "penetration"}


def _presets_help() -> str:
    return format_html(
        'These are typical: read the felt of the real table. <a href="{}">Compare their edges</a>',
        reverse("presets"),
    )


class PresetSelect(forms.Select):
    """Each preset carries its rules, for presets.js to fill in."""

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        if preset := PRESETS_BY_KEY.get(value):
            option["attrs"]["data-rules"] = urlencode(_spelled(preset.rules))
        return option


class CountField(ReadField):
    """A count from a list, or by any spelling in an address."""

    def __init__(self, **options: Any) -> None:
        choices = [(key, system.title) for key, system in SYSTEMS.items()]
        super().__init__(
            read_system, required=True, label="Count", widget=forms.Select({}, choices), **options
        )

    def prepare_value(self, value: Any) -> Any:
        """So that the list shows what "Hi-Opt II" in an address picked."""
        try:
            return read_system(value or "").key
        except Refusal:
            return value


def _read_largest_bet(text: str) -> int:
    cents = read_money(text)
    check_bet(cents, balance=HIGHEST_LIMIT + 1, limit=site_settings().table_limit)
    return cents


class CasinoRulesForm(forms.Form):
    """Where no shoe can last, a subclass sets `penetration = None`."""

    preset = PickField(
        {"": "As chosen here", **{preset.key: preset.title for preset in PRESETS}},
        label="Like a real table",
        help_text=lazy(_presets_help, SafeString)(),
        widget=PresetSelect({"data-edges": reverse_lazy("presets")}),
    )
    decks = _option("decks", "Decks")
    h17 = _option("h17", lazy(lambda: f"Dealer {words().draws} on soft 17", str)(), _yes_or_no)
    das = _option("das", "Double after a split", _yes_or_no)
    surrender = _option("surrender", "Surrender", _yes_or_no)
    max_hands = _option("max_hands", "Most hands after splits")
    blackjack_pays = _option("blackjack_pays", "A blackjack pays")
    double = _option("double", "Double on", _totals)
    resplit_aces = _option("resplit_aces", "Split aces again", _yes_or_no)
    peek = _option("peek", "Dealer checks for blackjack", _yes_or_no)
    penetration: PickField | None = _option("penetration", "Shuffle", _depth)

    def __init__(self, data: Mapping[str, Any] | None = None, *args: Any, **kwargs: Any) -> None:
        """A preset fills in the other fields, as the script would have."""
        if data and (preset := PRESETS_BY_KEY.get(str(data.get("preset")).strip().lower())):
            data = {
                "rules": CASINO.name,
                **dict(data.items()),
                **_spelled(preset.rules),
                "preset": "",
            }
        super().__init__(data, *args, **kwargs)

    @classmethod
    def showing(cls, rules: Rules, auto_id: str) -> Self:
        return cls(initial={key: getattr(rules, key) for key in OPTIONS}, auto_id=auto_id)

    def option_fields(self) -> list[forms.BoundField]:
        return [self[key] for key in ("preset", *OPTIONS) if key in self.fields]

    def casino_rules(self) -> Rules:
        chosen = {key: self.cleaned_data[key] for key in OPTIONS if key in self.fields}
        return replace(CASINO, **chosen)


class RulesForm(CasinoRulesForm):
    rules = PickField({"classic": "Classic", "casino": "Casino"}, label="Rules")

    def chosen_rules(self) -> Rules:
        return self.casino_rules() if self.cleaned_data["rules"] == CASINO.name else CLASSIC


class OpenTableForm(OpeningForm, RulesForm):
    control = "table"
    template_name = "blackjack/opening.html"

    max_bet = ReadField(
        _read_largest_bet,
        label="Largest bet",
        widget=forms.TextInput({"inputmode": "decimal", "placeholder": "Optional"}),
        help_text=f"Left empty, it is the site's limit. For a set number of rounds it is "
        f"{short_dollars(NIGHT_BET)}, so that a rich bankroll is no edge.",
    )
    clock = PickField(
        {20: "20 seconds", 10: "10 seconds", 60: "60 seconds", 300: "5 minutes, for a lesson"}
    )
    rounds = PickField({0: "Open-ended", **{n: f"{n} rounds, then a podium" for n in (5, 10, 20)}})
    hints = PickField({True: "Allowed", False: "Off"})

    def main_fields(self) -> list[forms.BoundField]:
        return [
            self[key]
            for key in ("name", "rules", "rounds", "max_bet", "clock", "visibility", "hints")
        ]

    def terms(self) -> dict[str, Any]:
        rounds = self.cleaned_data["rounds"]
        return {
            **super().terms(),
            "rules": self.chosen_rules().to_json(),
            "max_bet": self.cleaned_data["max_bet"] or (NIGHT_BET if rounds else None),
            "round_limit": rounds,
            "hints_allowed": self.cleaned_data["hints"],
        }
