"""Opening a room. Every field of its form may be left as it is."""

from functools import partial
from typing import Any

from django import forms

from games.common.fields import PickField, ReadField
from games.rules.typed import read_text

MAX_NAME_LENGTH = 60


class OpeningForm(forms.Form):
    # What the form sends as `do`.
    control: str

    name = ReadField(
        partial(read_text, what="A name", most=MAX_NAME_LENGTH),
        default="",
        widget=forms.TextInput({"placeholder": "Optional"}),
    )
    visibility: PickField | None = PickField(
        {"private": "Private: only with the link", "public": "Public: listed here"},
        label="Who can find it",
    )

    def terms(self) -> dict[str, Any]:
        """The arguments of `open_table` or `open_match`."""
        data = self.cleaned_data
        is_public = data.get("visibility") == "public"
        return {"name": data["name"], "is_public": is_public, "clock_seconds": data["clock"]}
