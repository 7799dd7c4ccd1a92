from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest

from games.accounts.sanctions import why_suspended
from games.models import User
from games.models.accounts import name_key


class SuspensionBackend:
    """Signs nobody in. It tells a suspended account why, but only for the right password.

    A wrong one costs one hash and gets the usual answer, so a stranger learns nothing.
    """

    def authenticate(
        self, request: HttpRequest | None, username: str = "", password: str = "", **more: Any
    ) -> None:
        if user := User.objects.filter(name_key=name_key(username), is_active=False).first():
            if not user.check_password(password):
                raise PermissionDenied
            # The sign-in form shows it as its own error.
            raise ValidationError(why_suspended(user, as_html=True), code="suspended")
