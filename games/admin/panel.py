"""The admin site, with which the other modules here register their pages."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path, re_path

from games.admin.rights import viewable


class Panel(admin.AdminSite):
    # The lists need the width. The header links to them instead.
    enable_nav_sidebar = False

    def get_urls(self) -> list[URLPattern | URLResolver]:
        # Not at the top: the first page to be registered loads this module.
        from games.admin.stats.sheets import SHEETS
        from games.admin.stats.views import sheet, stats

        sheets = rf"^stats/(?P<name>{'|'.join(SHEETS)})\.csv$"
        return [
            path("stats/", self.admin_view(stats), name="stats"),
            re_path(sheets, self.admin_view(sheet), name="sheet"),
            # That route gives any member of staff the private link of any table.
            *(one for one in super().get_urls() if getattr(one, "name", "") != "view_on_site"),
        ]

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        # Not at the top: this module is loaded before the models.
        from games.accounts.switching import set_guest_aside

        if request.method == "POST":
            set_guest_aside(request)
        return super().login(request, extra_context)

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        # Not at the top: this module is loaded before the models.
        from games.admin.actions.reports import count_waiting
        from games.admin.operations import staff_of

        return super().index(request, {"reports_waiting": count_waiting(staff_of(request))})

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        return {**super().each_context(request), "viewable": viewable(request)}

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        listed = super().get_app_list(request, app_label)
        return sorted(listed, key=lambda app: app["app_label"] != "games")
