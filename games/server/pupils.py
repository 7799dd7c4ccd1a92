"""Holds a pupil who signed in with a card to what their class allows."""

from typing import Any

from django.contrib import auth
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from games.accounts.class_access import card_holder, pupil_may_use
from games.classes.ending import note_use
from games.common.errors import NotForPupils, NotInClass
from games.common.language import speak_to_class
from games.common.requests import go_to, viewer
from games.server.middleware import database_trouble
from games.server.routes import DOWNLOADS, route_name


class PupilMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        try:
            return _check(request)
        except (OperationalError, InterfaceError) as error:
            # Django shows other middleware only the errors of a view.
            return database_trouble(request, error)


def _check(request: HttpRequest) -> HttpResponse | None:
    player = viewer(request)
    if player is None or not player.is_pupil:
        return None
    if (pupil := card_holder(player)) is None:
        auth.logout(request)
        return go_to(request, reverse("join"))
    request.pupil = pupil  # type: ignore[attr-defined]
    if route_name(request.path_info) not in DOWNLOADS:
        speak_to_class(request, pupil.classroom.language)
    note_use(pupil.classroom)
    assert request.resolver_match
    # A route with no name only mends a link.
    route = request.resolver_match.url_name and request.resolver_match.view_name
    if route and not pupil_may_use(pupil, route):
        # What has a code is somebody's own, and for anyone else it does not exist.
        raise NotInClass if "code" in request.resolver_match.kwargs else NotForPupils
    return None
