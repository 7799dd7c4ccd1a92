from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.models import SiteSettings
from games.rules.ruleset import CASINO
from games.selectors.lobby import public_tables

SHOWN_AT_HOME = 6


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "home.html", {"tables": public_tables()[:SHOWN_AT_HOME]})


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "rules.html", {"casino": CASINO.in_words()})


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        SiteSettings.objects.exists()
    except (DatabaseError, InterfaceError):
        return HttpResponse("The database does not answer.\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
