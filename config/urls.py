from django.contrib import admin
from django.urls import include, path, register_converter

from games.common.links import MangledLink, mend_link
from games.server.health import health

# The busiest come first.
FEATURES = (
    "blackjack",
    "tables",
    "matches",
    "guess",
    "learning",
    "course",
    "history",
    "home",
    "classes",
    "bank",
    "rooms",
    "accounts",
    "privacy",
    "simulator",
    "moderation",
)

register_converter(MangledLink, "mangled")

urlpatterns = [
    *(path("", include(f"games.{feature}.urls")) for feature in FEATURES),
    path("healthz", health, name="health"),
    path("admin/", admin.site.urls),
    path("<mangled:address>", mend_link),
]

handler400 = "games.common.error_pages.bad_request"
handler403 = "games.common.error_pages.forbidden"
handler404 = "games.common.error_pages.not_found"
handler500 = "games.common.error_pages.server_error"
