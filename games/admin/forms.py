"""The forms of the admin's actions and site settings."""

import json
import re
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any

from django import forms

from games.admin.actions.money import check_adjustment
from games.admin.actions.staff_action import MAX_REASON_LENGTH, read_reason
from games.common.fields import ReadField
from games.models import SiteSettings
from games.models.tokens import new_code
from games.rules.errors import Refusal
from games.rules.money import HIGHEST_LIMIT, MIN_BET, dollars, plain_dollars
from games.rules.typed import plain_entry, quoted, read_lines, read_money, read_text

MONEY_SETTINGS = ("starting_balance", "loan_size", "table_limit")
TEXT_SETTINGS = ("contact", "house_rules")
LENGTHS = {"hour": timedelta(hours=1), "day": timedelta(days=1), "week": timedelta(weeks=1)}

_ZERO = re.compile(r"\+? ?\$? ?(0+([.,]0{0,2})?|[.,]00?) ?\$?")
_MINUS = re.compile(r"(\$? ?)-(.*)")


def _read_adjustment(text: str) -> int:
    minus = _MINUS.fullmatch(plain_entry(text))
    cents = -read_money(minus[1] + minus[2]) if minus else read_money(text)
    check_adjustment(cents)
    return cents


def _money_setting(least: int, too_low: str, help_text: str) -> ReadField:
    def read(text: str) -> int:
        entry = plain_entry(text)
        if entry.startswith("-"):
            raise Refusal("The amount cannot be negative.")
        cents = 0 if _ZERO.fullmatch(entry) else read_money(text)
        if cents < least:
            raise Refusal(f"{too_low} must cover the smallest bet, {dollars(least)}.")
        if cents > HIGHEST_LIMIT:
            raise Refusal(f"The most is {dollars(HIGHEST_LIMIT)}.")
        return cents

    return _required(read, help_text, inputmode="decimal")


def _required(read: Callable[[str], Any], help_text: str, **attributes: Any) -> ReadField:
    return ReadField(read, required=True, help_text=help_text, widget=forms.TextInput(attributes))


def _text_setting(what: str, most: int, rows: int, help_text: str) -> ReadField:
    read, widget = partial(read_lines, what=what, most=most), forms.Textarea({"rows": rows})
    return ReadField(read, default="", help_text=help_text, widget=widget)


class ReasonForm(forms.Form):
    reason = _required(read_reason, "Logged with your name.", maxlength=MAX_REASON_LENGTH)
    key = forms.CharField(initial=new_code, required=False, widget=forms.HiddenInput)


class MoneyReasonForm(ReasonForm):
    reason = _required(
        read_reason,
        "Logged with your name, and shown on the player's statement.",
        maxlength=MAX_REASON_LENGTH,
    )


class SanctionForm(ReasonForm):
    reason = _required(
        read_reason, "Shown to the person, and logged with your name.", maxlength=MAX_REASON_LENGTH
    )
    length = forms.ChoiceField(
        label="For how long",
        choices={"hour": "An hour", "day": "A day", "week": "A week", "good": "For good"},
        initial="day",
    )

    def clean_length(self) -> timedelta | None:
        return LENGTHS.get(self.cleaned_data["length"])


class AdjustmentForm(MoneyReasonForm):
    amount = _required(_read_adjustment, "In dollars: 5 adds $5.00, and -2.50 takes $2.50 away.")

    field_order = ["amount", "reason"]


class SiteSettingsForm(forms.ModelForm[SiteSettings]):
    name = _required(partial(read_text, what="The name", most=40), "Shown on every page.")
    starting_balance = _money_setting(0, "", "In dollars. For new players and bankroll resets.")
    loan_size = _money_setting(MIN_BET, "A loan", "In dollars. Earlier loans keep their size.")
    table_limit = _money_setting(
        MIN_BET, "The limit", "In dollars. The largest bet, from each table's next round."
    )
    contact = _text_setting(
        "The contact", 500, 3, "Who runs the site, and how to reach them. Public, under Privacy."
    )
    house_rules = _text_setting(
        "The house rules", 5000, 8, "Plain text. Public, under Privacy, and linked from sign-up."
    )
    # The settings as they were when this form was drawn.
    seen = forms.JSONField(required=False, widget=forms.HiddenInput)

    class Meta:
        model = SiteSettings
        fields = [
            "name",
            *MONEY_SETTINGS,
            "signup_open",
            "invitation_only",
            "guests_open",
            "chat_open",
            "classes_open",
            *TEXT_SETTINGS,
        ]
        help_texts = {
            "signup_open": "With this off, staff can still add users.",
            "invitation_only": "Signing up then takes a link from Invitations, for a guest too. "
            "Anyone can still play and chat as a guest, unless you also turn guests off.",
            "guests_open": "With this off, guests who are already here can still play.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._before = dict(self.initial)
        in_dollars = {name: plain_dollars(getattr(self.instance, name)) for name in MONEY_SETTINGS}
        self.initial.update(in_dollars, seen=self._before)

    def clean(self) -> dict[str, Any]:
        """Keeps what someone else has saved meanwhile, and asks before overruling it."""
        values = self.cleaned_data
        sent = values.pop("seen", None)
        seen = {**self._before, **(sent if isinstance(sent, dict) else {})}
        for name, typed in list(values.items()):
            saved = self._before[name]
            if typed == seen[name]:
                values[name] = saved
            elif saved not in (seen[name], typed):
                advice = "Save again to replace it with yours."
                self.add_error(
                    name, f"Someone has just set this to {_spell(name, saved)}. {advice}"
                )
                seen[name] = saved
        self.data = {**dict(self.data.items()), "seen": json.dumps(seen)}
        return values

    def changes(self) -> dict[str, Any]:
        return {name: new for name, new in self.cleaned_data.items() if new != self._before[name]}

    def changes_in_words(self) -> str:
        changes = (
            f"{self[name].label}: from {_spell(name, self._before[name])} to {_spell(name, new)}."
            for name, new in self.changes().items()
        )
        return " ".join(changes) or "Nothing changed."


def _spell(name: str, value: Any) -> str:
    if name in TEXT_SETTINGS:
        return quoted(value)
    return dollars(value) if name in MONEY_SETTINGS else str(value)
