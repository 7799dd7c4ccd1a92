from collections.abc import Callable, Mapping
from typing import Any

from django import forms
from django.utils.functional import Promise

from games.rules.errors import Refusal
from games.wording.refusals import explain


class ReadField(forms.Field):
    """Text that one of the rules' readers turns into a value. Left empty, it gives `default`."""

    def __init__(self, read: Callable[[str], Any], *, default: Any = None, **options: Any) -> None:
        super().__init__(**{"required": False, **options})
        self._read, self._default = read, default

    def to_python(self, value: Any) -> Any:
        if not self.required and not (value or "").strip():
            return self._default
        try:
            return self._read(value or "")
        except Refusal as refusal:
            raise forms.ValidationError(explain(refusal)) from None


class PickField(forms.ChoiceField):
    """One of a few values of any type, in any case. The first is the default."""

    def __init__(self, labels: Mapping[Any, str | Promise], **options: Any) -> None:
        self._values = {self.spelled(value): value for value in labels}
        choices = [(self.spelled(value), label) for value, label in labels.items()]
        super().__init__(choices=choices, required=False, initial=choices[0][0], **options)

    @staticmethod
    def spelled(value: object) -> str:
        return str(value).lower()

    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).strip()

    def valid_value(self, value: Any) -> bool:
        return self.spelled(value) in self._values

    def prepare_value(self, value: Any) -> str:
        """So that the form shows what was picked, or its initial value of any type."""
        return self.spelled(self.to_python(value))

    def clean(self, value: Any) -> Any:
        return self._values[self.spelled(super().clean(value)) or self.initial]


def cleaned(form: forms.Form) -> dict[str, Any]:
    """For a form whose errors are not drawn beside its fields. The first one is refused."""
    for name, errors in form.errors.items():
        raise Refusal("%(field)s: %(error)s", field=form[name].label, error=errors[0])
    return form.cleaned_data
