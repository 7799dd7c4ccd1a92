"""The web manifest, by which a browser installs the site to a home screen."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.art.icons import MANIFEST_ICONS
from games.art.palette import GREEN
from games.common.language import page_language
from games.common.site import site_settings


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    """A view and not a static file, since the operator names the site."""
    name, home = site_settings().name, reverse("home")
    icons = [
        {
            "src": static(icon.path),
            "sizes": f"{icon.pixels}x{icon.pixels}",
            "type": "image/png",
            "purpose": icon.purpose,
        }
        for icon in MANIFEST_ICONS
    ]
    members = {
        "id": home,
        "name": name,
        "short_name": name,
        "description": _("Blackjack for play money"),
        "lang": page_language(),
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": GREEN,
        "theme_color": GREEN,
        "icons": icons,
    }
    return JsonResponse(members, content_type="application/manifest+json")
