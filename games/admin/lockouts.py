"""Failed sign-ins. Deleting a row lets that name in again from that address."""

from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib import admin
from django.contrib.admin.models import DELETION, LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games.admin.guards import ReadOnlyAdmin
from games.admin.operations import staff_of

LIFT_LOCKOUTS = "axes.delete_accessattempt"


@admin.register(AccessAttempt)
class LockoutAdmin(ReadOnlyAdmin):
    list_display = ("username", "ip_address", "attempt_time", "failures_since_start", "state")
    list_filter = ["attempt_time"]
    search_fields = ["username", "ip_address"]
    search_help_text = "Part of a name or an address."
    more_permissions = [LIFT_LOCKOUTS]

    def state(self, attempt: AccessAttempt) -> str:
        is_recent = timezone.now() - attempt.attempt_time < settings.AXES_COOLOFF_TIME
        is_locked = is_recent and attempt.failures_since_start >= settings.AXES_FAILURE_LIMIT
        return "Locked out" if is_locked else "May try again"

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm(LIFT_LOCKOUTS)

    def log_deletions(self, request: HttpRequest, queryset: QuerySet[Any]) -> Any:
        for attempt in queryset:
            message = f"Lifted the lock-out of {attempt.username} at {attempt.ip_address}."
            LogEntry.objects.log_actions(staff_of(request).pk, [attempt], DELETION, message)
