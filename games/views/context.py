from typing import Any

from django.http import HttpRequest

from games.selectors.site import site_settings
from games.views.requests import viewer


def every_page(request: HttpRequest) -> dict[str, Any]:
    return {"room": site_settings(), "player": viewer(request)}
