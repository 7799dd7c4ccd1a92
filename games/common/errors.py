from django.core.exceptions import PermissionDenied
from django.http import Http404

from games.rules.errors import Refusal


class Stale(Refusal):
    """A form that was already answered: a double click, a retry, the back button, another tab."""

    def __init__(self, message: str = "That was already done, or the game has moved on.") -> None:
        super().__init__(message)


class NotInClass(Http404):
    """For a page of a class. Often the visitor is its pupil, whose sign-in has run out."""


class NotForPupils(PermissionDenied):
    pass
