import secrets
from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.formats import date_format

from games.blackjack.forms import RulesForm
from games.coach.picking import pick_hands, pick_on_topic
from games.coach.set_hands import SetHand
from games.coach.typed_hands import MOST_HANDS, deal_hands, read_hands
from games.common.fields import PickField, ReadField
from games.matches.selectors import earlier_matches
from games.models import Match, Player
from games.models.matches import Pace
from games.rooms.forms import OpeningForm
from games.rules.errors import Refusal

LONGEST_HOMEWORK = timedelta(days=90)
ALL = "all"
TOPICS = {ALL: "All", "hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}


class ClosingTimeField(forms.DateTimeField):
    widget = forms.DateTimeInput({"type": "datetime-local"})
    default_error_messages = dict.fromkeys(
        ["invalid", "required"], "Give a date and a time, such as 2030-01-31 17:00."
    )


def check_closing_time(closes: datetime) -> datetime:
    if closes <= timezone.now():
        raise forms.ValidationError("That time has already passed.")
    if closes > timezone.now() + LONGEST_HOMEWORK:
        raise forms.ValidationError(f"That must be within {LONGEST_HOMEWORK.days} days.")
    return closes


def read_closing_time(typed: str) -> datetime:
    try:
        return check_closing_time(ClosingTimeField().clean(typed))
    except forms.ValidationError as error:
        raise Refusal(" ".join(error.messages)) from None


def _dated_name(match: Match) -> str:
    return f"{match}, {date_format(timezone.localtime(match.created_at), 'j M Y, H:i')}"


class OpenMatchForm(OpeningForm, RulesForm):
    """Every field may be left as it is."""

    rules = PickField({"casino": "Casino", "classic": "Classic"}, label="Rules")
    # Each hand is dealt from a full shoe.
    penetration = None
    rounds = PickField({10: "10", 5: "5", 20: "20"}, label="Hands")
    topic = PickField(TOPICS, label="A topic")
    same_as = forms.ModelChoiceField(
        Match.objects.none(),
        required=False,
        to_field_name="code",
        empty_label="No",
        label="Or the same hands and rules as",
    )
    hands = ReadField(
        read_hands,
        label="Or your own list",
        help_text=f"Up to {MOST_HANDS}, one to a line. They come in this order.",
        widget=forms.Textarea({"rows": 4, "placeholder": "A,7 v 9\n10 6 vs K\n8-8 against ace"}),
    )
    pace = PickField({Pace.TOGETHER: "Together, live", Pace.OWN: "Own pace, as homework"})
    clock = PickField(
        {30: "30 seconds", 15: "15 seconds", 60: "60 seconds", 300: "5 minutes"},
        label="Time for a hand, together",
    )
    closes = ClosingTimeField(required=False, label="Closes, at own pace")
    visibility: PickField | None = PickField(
        {"private": "Anyone with the link or code", "public": "Everyone: listed here"},
        label="Who can find it",
    )

    def __init__(self, *args: Any, host: Player | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if host:
            same_as: Any = self.fields["same_as"]
            same_as.queryset = earlier_matches(host)
            same_as.label_from_instance = _dated_name
        zone = timezone.get_current_timezone_name()
        self.fields["closes"].help_text = f"Left empty, in 7 days. Times are {zone}."

    def main_fields(self) -> list[forms.BoundField]:
        return [self[key] for key in ("name", "pace", "rounds", "clock", "closes")]

    def further_fields(self) -> list[forms.BoundField]:
        return [self[key] for key in ("rules", "visibility") if key in self.fields]

    def hands_fields(self) -> list[forms.BoundField]:
        return [self["topic"], self["same_as"], self["hands"]]

    def clean(self) -> None:
        data = self.cleaned_data
        ways = [data.get("topic", ALL) != ALL, data.get("same_as"), data.get("hands")]
        if sum(map(bool, ways)) > 1:
            self.add_error("hands", "Choose one: a topic, an earlier match or your own list.")
        if not self.errors:
            try:
                data["set_hands"] = self.chosen_hands()
            except Refusal as refusal:
                self.add_error("hands" if data["hands"] else "topic", str(refusal))

    def chosen_hands(self) -> list[SetHand]:
        data, rules = self.cleaned_data, self.chosen_rules()
        if data["same_as"]:
            return list(data["same_as"].hands.values())
        if data["hands"]:
            return deal_hands(rules, data["hands"], secrets.randbelow)
        if data["topic"] == ALL:
            return pick_hands(rules, data["rounds"], secrets.randbelow)
        return pick_on_topic(rules, data["rounds"], data["topic"], secrets.randbelow)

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
            "hands": data["set_hands"],
            "pace": data["pace"],
            "closes_at": data["closes"],
        }
