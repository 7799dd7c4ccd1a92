"""Opening a room. Every field of its form may be left as it is."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.common.fields import PickField, ReadField
from games.rules.typed import read_text

MAX_NAME_LENGTH = 60


class OpeningForm(forms.Form):
    # What the form sends as `do`.
    control: str

    name = ReadField(
        lambda text: read_text(text, what=_("A name"), most=MAX_NAME_LENGTH),
        label=gettext_lazy("Name"),
        default="",
        widget=forms.TextInput({"placeholder": gettext_lazy("Optional")}),
    )
    visibility: PickField | None = PickField(
        {
            "private": gettext_lazy("Private: only with the link"),
            "public": gettext_lazy("Public: listed here"),
        },
        label=gettext_lazy("Who can find it"),
    )

    def terms(self) -> dict[str, Any]:
        """The arguments of `open_table` or `open_match`."""
        data = self.cleaned_data
        is_public = data.get("visibility") == "public"
        return {"name": data["name"], "is_public": is_public, "clock_seconds": data["clock"]}
