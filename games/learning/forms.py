from typing import Any

from django import forms

from games.rules.errors import Refusal


def cleaned(form: forms.Form) -> dict[str, Any]:
    """For a form whose errors are not drawn beside its fields. The first one is refused."""
    for name, errors in form.errors.items():
        raise Refusal("%(field)s: %(error)s", field=form[name].label, error=errors[0])
    return form.cleaned_data
