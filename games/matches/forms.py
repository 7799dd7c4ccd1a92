import secrets
from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.functional import Promise
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.blackjack.forms import RulesForm
from games.coach.picking import pick_hands, pick_on_topic
from games.coach.set_hands import SetHand
from games.coach.typed_hands import MOST_HANDS, FaultyLines, TypedHand, deal_hands, read_hands
from games.common.fields import PickField, ReadField
from games.learning.strategy_chart import BLOCK_TITLES
from games.matches.selectors import earlier_matches
from games.models import Match, Player
from games.models.matches import Pace
from games.rooms.forms import OpeningForm
from games.rules.errors import Refusal
from games.wording.refusals import explain
from games.wording.typed_cards import in_english

LONGEST_HOMEWORK = timedelta(days=90)
ALL = "all"
TOPICS: dict[str, str | Promise] = {ALL: pgettext_lazy("topics", "All"), **BLOCK_TITLES}


# Translators: examples of what can be typed. Keep "v" and "vs". "gegen" and "contra" are read too.
EXAMPLE_LIST = gettext_lazy("A,7 v 9\n10 6 vs K\n8-8 against ace")


def read_own_list(text: str) -> list[TypedHand]:
    """The cards may be named in the page's language."""
    try:
        return read_hands(text, in_english)
    except FaultyLines as error:
        every_line = " ".join(map(explain, error.faults))
        raise Refusal(every_line) from None


class ClosingTimeField(forms.DateTimeField):
    widget = forms.DateTimeInput({"type": "datetime-local"})
    default_error_messages = dict.fromkeys(
        ["invalid", "required"], gettext_lazy("Give a date and a time, such as 2030-01-31 17:00.")
    )


def check_closing_time(closes: datetime) -> datetime:
    if closes <= timezone.now():
        raise forms.ValidationError(_("That time has already passed."))
    if closes > timezone.now() + LONGEST_HOMEWORK:
        raise forms.ValidationError(
            _("That must be within %(days)s days.") % {"days": LONGEST_HOMEWORK.days}
        )
    return closes


def read_closing_time(typed: str) -> datetime:
    try:
        return check_closing_time(ClosingTimeField().clean(typed))
    except forms.ValidationError as error:
        message = " ".join(error.messages)
        raise Refusal(message) from None


def _dated_name(match: Match) -> str:
    # Translators: a date and time, in the letters of Django's date filter.
    when = date_format(timezone.localtime(match.created_at), _("j M Y, H:i"))
    return f"{match}, {when}"


class OpenMatchForm(OpeningForm, RulesForm):
    """Every field may be left as it is."""

    rules = PickField(
        {"casino": gettext_lazy("Casino"), "classic": gettext_lazy("Classic")},
        label=gettext_lazy("Rules"),
    )
    # Each hand is dealt from a full shoe.
    penetration = None
    rounds = PickField({10: "10", 5: "5", 20: "20"}, label=gettext_lazy("Hands"))
    topic = PickField(TOPICS, label=gettext_lazy("A topic"))
    same_as = forms.ModelChoiceField(
        Match.objects.none(),
        required=False,
        to_field_name="code",
        empty_label=pgettext_lazy("the same hands as an earlier match?", "No"),
        label=gettext_lazy("Or the same hands and rules as"),
    )
    hands = ReadField(
        read_own_list,
        label=gettext_lazy("Or your own list"),
        help_text=format_lazy(
            gettext_lazy("Up to {most}, one to a line. They come in this order."), most=MOST_HANDS
        ),
        widget=forms.Textarea({"rows": 4, "placeholder": EXAMPLE_LIST}),
    )
    pace = PickField(
        {
            Pace.TOGETHER: gettext_lazy("Together, live"),
            Pace.OWN: gettext_lazy("Own pace, as homework"),
        },
        # Translators: whether a match is played together or as homework.
        label=gettext_lazy("Pace"),
    )
    clock = PickField(
        {
            30: gettext_lazy("30 seconds"),
            15: gettext_lazy("15 seconds"),
            60: gettext_lazy("60 seconds"),
            300: gettext_lazy("5 minutes"),
        },
        label=gettext_lazy("Time for a hand, together"),
    )
    closes = ClosingTimeField(
        required=False,
        # Translators: the closing time of a match that is played at one's own pace.
        label=gettext_lazy("Closes, at own pace"),
    )
    visibility: PickField | None = PickField(
        {
            "private": gettext_lazy("Anyone with the link or code"),
            "public": gettext_lazy("Everyone: listed here"),
        },
        label=gettext_lazy("Who can find it"),
    )

    def __init__(self, *args: Any, host: Player | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if host:
            same_as: Any = self.fields["same_as"]
            same_as.queryset = earlier_matches(host)
            same_as.label_from_instance = _dated_name
        zone = timezone.get_current_timezone_name()
        # Translators: the zone is a time zone, such as UTC.
        help_text = _("Left empty, in 7 days. Times are %(zone)s.") % {"zone": zone}
        self.fields["closes"].help_text = help_text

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
            self.add_error("hands", _("Choose one: a topic, an earlier match or your own list."))
        if not self.errors:
            try:
                data["set_hands"] = self.chosen_hands()
            except Refusal as refusal:
                self.add_error("hands" if data["hands"] else "topic", explain(refusal))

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
