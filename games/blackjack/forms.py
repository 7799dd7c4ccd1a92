from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, Self
from urllib.parse import urlencode

from django import forms
from django.urls import reverse, reverse_lazy
from django.utils.functional import Promise, lazy
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext, pgettext_lazy

from games.coach.count import SYSTEMS, read_system
from games.common.fields import PickField, ReadField
from games.common.site import site_settings
from games.rooms.forms import OpeningForm
from games.rules.errors import Refusal
from games.rules.money import HIGHEST_LIMIT, check_bet
from games.rules.presets import PRESETS_BY_KEY
from games.rules.ruleset import CASINO, CLASSIC, OPTIONS, Rules
from games.wording.numbers import in_seconds, percent, read_money, short_dollars
from games.wording.rules import preset_title

NIGHT_BET = 500


def _yes_or_no(value: bool) -> str:
    return _("Yes") if value else _("No")


def _totals(double: str) -> str:
    if double == "any":
        return _("Any two cards")
    low, high = double.split("-")
    return _("Hard %(low)s to %(high)s") % {"low": low, "high": high}


def shuffle_in_words(penetration: int) -> str:
    if not penetration:
        return pgettext("when to shuffle", "Every round")
    return _("After %(share)s of the shoe") % {"share": percent(penetration / 100)}


def _night(rounds: int) -> str:
    words = ngettext("%(count)s round, then a podium", "%(count)s rounds, then a podium", rounds)
    return words % {"count": rounds}


def _named(values: Iterable[Any], name: Callable[[Any], str]) -> dict[Any, Any]:
    """Each is named when it is shown, in the viewer's language."""
    return {value: lazy(name, str)(value) for value in values}


def _option(key: str, label: Promise, name: Callable[[Any], str] = str) -> PickField:
    return PickField(_named(OPTIONS[key], name), label=label)


def _spelled(rules: Rules) -> dict[str, str]:
    """As a form sends them, without how deep the shoe is dealt."""
    return {key: PickField.spelled(getattr(rules, key)) for key in OPTIONS if key != "penetration"}


def _presets_help() -> str:
    return format_html(
        _(
            "These are typical: read the felt of the real table. "
            '<a href="{url}">Compare their edges</a>'
        ),
        url=reverse("presets"),
    )


def _largest_bet_help() -> str:
    return _(
        "Left empty, it is the site's limit. For a set number of rounds it is %(amount)s, "
        "so that a rich bankroll is no edge."
    ) % {"amount": short_dollars(NIGHT_BET)}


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
            read_system,
            required=True,
            label=pgettext_lazy("a system of counting cards", "Count"),
            widget=forms.Select({}, choices),
            **options,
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
        {
            "": gettext_lazy("As chosen here"),
            **_named(PRESETS_BY_KEY, lambda key: preset_title(PRESETS_BY_KEY[key])),
        },
        label=gettext_lazy("Like a real table"),
        help_text=lazy(_presets_help, SafeString)(),
        widget=PresetSelect({"data-edges": reverse_lazy("presets")}),
    )
    decks = _option("decks", gettext_lazy("Decks"))
    h17 = _option("h17", gettext_lazy("Dealer draws on soft 17"), _yes_or_no)
    das = _option("das", gettext_lazy("Double after a split"), _yes_or_no)
    surrender = _option(
        "surrender", pgettext_lazy("the label of a table's rule", "Surrender"), _yes_or_no
    )
    max_hands = _option("max_hands", gettext_lazy("Most hands after splits"))
    blackjack_pays = _option("blackjack_pays", gettext_lazy("A blackjack pays"))
    double = _option("double", pgettext_lazy("the label of a table's rule", "Double on"), _totals)
    resplit_aces = _option("resplit_aces", gettext_lazy("Split aces again"), _yes_or_no)
    peek = _option("peek", gettext_lazy("Dealer checks for blackjack"), _yes_or_no)
    penetration: PickField | None = _option(
        "penetration", pgettext_lazy("the label of a table's rule", "Shuffle"), shuffle_in_words
    )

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
    rules = PickField(
        {"classic": gettext_lazy("Classic"), "casino": gettext_lazy("Casino")},
        label=gettext_lazy("Rules"),
    )

    def chosen_rules(self) -> Rules:
        return self.casino_rules() if self.cleaned_data["rules"] == CASINO.name else CLASSIC


class OpenTableForm(OpeningForm, RulesForm):
    control = "table"
    template_name = "blackjack/opening.html"

    max_bet = ReadField(
        _read_largest_bet,
        label=gettext_lazy("Largest bet"),
        widget=forms.TextInput({"inputmode": "decimal", "placeholder": gettext_lazy("Optional")}),
        help_text=lazy(_largest_bet_help, str)(),
    )
    clock = PickField(
        {**_named((20, 10, 60), in_seconds), 300: gettext_lazy("5 minutes, for a lesson")},
        label=pgettext_lazy("the time allowed", "Clock"),
    )
    rounds = PickField(
        {0: pgettext_lazy("how many rounds", "Open-ended"), **_named((5, 10, 20), _night)},
        label=gettext_lazy("Rounds"),
    )
    hints = PickField(
        {True: pgettext_lazy("hints", "Allowed"), False: pgettext_lazy("hints", "Off")},
        label=gettext_lazy("Hints"),
    )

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
