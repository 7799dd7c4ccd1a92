from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth.forms import AuthenticationForm, BaseUserCreationForm
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.common.names import NAME_TAKEN, read_name
from games.models import User
from games.rules.errors import Refusal
from games.wording.refusals import explain

PASSWORD_HELP = _("At least 8 characters, and not a common one.")
_NAME_HELP = _(
    "This name is public: other players see it, and so may anyone on the leaderboard. "
    "Use letters, digits and @ . + - _"
)
_EMAIL_HELP = _("Optional. Used only to reset a forgotten password.")


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("That name and password do not match an active account."),
    }


class GuestSignInForm(SignInForm):
    not_me = forms.BooleanField(
        required=False, label=_("That guest is not me: bring nothing along")
    )


class SignUpForm(BaseUserCreationForm[User]):
    class Meta:
        model = User
        fields = ["username", "email"]
        help_texts = {"username": _NAME_HELP, "email": _EMAIL_HELP}
        error_messages = {"username": {"unique": _(NAME_TAKEN)}}

    field_order = ["username", "password1", "password2", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = PASSWORD_HELP
        self.fields["password2"].help_text = ""

    def clean_username(self) -> str:
        try:
            return read_name(self.cleaned_data["username"], for_account=True)
        except Refusal as refusal:
            raise forms.ValidationError(explain(refusal)) from None


class PasswordCheckForm(forms.Form):
    """For what someone at a borrowed browser must not be able to do."""

    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest, data: Any, **options: Any) -> None:
        super().__init__(data, **options)
        self._request = request

    def clean_password(self) -> None:
        name, password = self._request.user.get_username(), self.cleaned_data["password"]
        if authenticate(self._request, username=name, password=password) is None:
            raise forms.ValidationError(_("That is not your password."))


class EmailForm(PasswordCheckForm):
    email = forms.EmailField(
        label=_("Email address"), max_length=254, required=False, help_text=_EMAIL_HELP
    )

    field_order = ["email", "password"]
