from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.common.fields import PickField, ReadField
from games.guess.race.result import BY_SKILL, BY_TRIES
from games.rooms.forms import OpeningForm
from games.rules.guess import check_maximum
from games.wording.numbers import read_integer

DEFAULT_MAXIMUM = 100


def _read_maximum(text: str) -> int:
    maximum = read_integer(text)
    check_maximum(maximum)
    return maximum


class OpenRaceForm(OpeningForm):
    control = "race"
    template_name = "guess/race/opening.html"

    maximum = ReadField(
        _read_maximum,
        default=DEFAULT_MAXIMUM,
        label=_("Maximum number"),
        widget=forms.TextInput({"inputmode": "numeric", "placeholder": str(DEFAULT_MAXIMUM)}),
    )
    clock = PickField(
        {120: _("2 minutes"), 60: _("1 minute"), 300: _("5 minutes"), 600: _("10 minutes")},
        label=_("Time limit"),
    )

    ranking = PickField(
        {BY_SKILL: _("Skill: luck counts for nothing"), BY_TRIES: _("Fewest tries")},
        label=_("Who wins"),
    )

    def __init__(self, data: Any = None) -> None:
        super().__init__(data, auto_id="race_%s")

    def terms(self) -> dict[str, Any]:
        rules = {"name": "guess", "maximum": self.cleaned_data["maximum"]}
        if self.cleaned_data["ranking"] == BY_SKILL:
            rules["ranking"] = BY_SKILL
        return {**super().terms(), "rules": rules}
