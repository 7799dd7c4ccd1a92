from typing import Any

from django.contrib import admin
from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from games.admin.columns import admin_url, money
from games.admin.forms import MONEY_SETTINGS, SiteSettingsForm
from games.admin.guards import GuardedAdmin
from games.common.site import forget_site_settings
from games.models import SiteSettings


@admin.register(SiteSettings)
class SiteSettingsAdmin(GuardedAdmin):
    """One page, which shows the defaults until it is first saved."""

    form = SiteSettingsForm
    more_permissions = ["games.change_sitesettings"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return HttpResponseRedirect(admin_url(SiteSettings()))

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> SiteSettings | None:
        rows = SiteSettings.objects.all()
        if request.method == "POST" and connection.in_atomic_block:
            rows = rows.select_for_update()
        return (rows.first() or SiteSettings()) if object_id == "1" else None

    def get_fields(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        names = SiteSettingsForm.Meta.fields
        if self.has_change_permission(request):
            return [*names, "seen"]
        return [money(name) if name in MONEY_SETTINGS else name for name in names]

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return SiteSettingsForm

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        SiteSettings.objects.update_or_create(pk=1, defaults=form.changes())
        # Again after the commit, as another thread may read the old row until then.
        forget_site_settings()
        transaction.on_commit(forget_site_settings)

    def construct_change_message(self, request: HttpRequest, form: Any, *args: Any) -> Any:
        return form.changes_in_words()
