from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import URLPattern, URLResolver, path, re_path

from games.admin.sheets import SHEETS
from games.admin.stats import sheet, stats


class Panel(admin.AdminSite):
    # The lists need the width. The header links to them instead.
    enable_nav_sidebar = False

    def get_urls(self) -> list[URLPattern | URLResolver]:
        sheets = rf"^stats/(?P<name>{'|'.join(SHEETS)})\.csv$"
        return [
            path("stats/", self.admin_view(stats), name="stats"),
            re_path(sheets, self.admin_view(sheet), name="sheet"),
            *super().get_urls(),
        ]

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        apps = super().get_app_list(request, app_label)
        return sorted(apps, key=lambda app: app["app_label"] != "games")


# The default site, where Django's groups and the sign-in throttle register their pages too.
admin.site.__class__ = Panel
