from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.utils.translation import gettext_noop

from games.rules.errors import Refusal

_ALREADY_DONE = gettext_noop("That was already done, or the game has moved on.")


class Stale(Refusal):
    """A form that was already answered: a double click, a retry, the back button, another tab."""

    def __init__(self, message: str = _ALREADY_DONE, /, **figures: object) -> None:
        super().__init__(message, **figures)


class NotInClass(Http404):
    """For a page of a class. Often the visitor is its pupil, whose sign-in has run out."""


class NotForPupils(PermissionDenied):
    pass
