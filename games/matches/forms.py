from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.utils import timezone

from games.blackjack.forms import RulesForm
from games.common.fields import PickField
from games.models.matches import Pace
from games.rooms.forms import OpeningForm
from games.rules.errors import Refusal

LONGEST_HOMEWORK = timedelta(days=90)


class ClosingTimeField(forms.DateTimeField):
    widget = forms.DateTimeInput({"type": "datetime-local"})
    default_error_messages = dict.fromkeys(
        ["invalid", "required"], "Give a date and a time, such as 2030-01-31 17:00."
    )


def check_closing_time(closes: datetime) -> datetime:
    if closes <= timezone.now():
        raise forms.ValidationError("That time has already passed.")
    if closes > timezone.now() + LONGEST_HOMEWORK:
        raise forms.ValidationError(f"A match closes within {LONGEST_HOMEWORK.days} days.")
    return closes


def read_closing_time(typed: str) -> datetime:
    try:
        return check_closing_time(ClosingTimeField().clean(typed))
    except forms.ValidationError as error:
        raise Refusal(" ".join(error.messages)) from None


class OpenMatchForm(OpeningForm, RulesForm):
    """Every field may be left as it is."""

    rules = PickField({"casino": "Casino", "classic": "Classic"}, label="Rules")
    # Each hand is dealt from a full shoe.
    penetration = None
    rounds = PickField({10: "10", 5: "5", 20: "20"}, label="Hands")
    pace = PickField({Pace.TOGETHER: "Together, live", Pace.OWN: "Own pace, as homework"})
    clock = PickField(
        {30: "30 seconds", 15: "15 seconds", 60: "60 seconds", 300: "5 minutes"},
        label="Time for a hand, together",
    )
    closes = ClosingTimeField(required=False, label="Closes, at own pace")
    visibility = PickField(
        {"private": "Anyone with the link or code", "public": "Everyone: listed here"},
        label="Who can find it",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        zone = timezone.get_current_timezone_name()
        self.fields["closes"].help_text = f"Left empty, in 7 days. Times are {zone}."

    def main_fields(self) -> list[forms.BoundField]:
        return [self[key] for key in ("name", "pace", "rounds", "clock", "closes")]

    def further_fields(self) -> list[forms.BoundField]:
        return [self["rules"], self["visibility"]]

    def clean_closes(self) -> datetime | None:
        closes: datetime | None = self.cleaned_data["closes"]
        if closes is None or self.cleaned_data.get("pace") != Pace.OWN:
            return None
        return check_closing_time(closes)

    def terms(self) -> dict[str, Any]:
        """The arguments of `open_match`."""
        data = self.cleaned_data
        return {
            **super().terms(),
            "rules": self.chosen_rules(),
            "hands": data["rounds"],
            "pace": data["pace"],
            "closes_at": data["closes"],
        }
