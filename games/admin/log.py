from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.utils.html import format_html

from games.admin.guards import ReadOnlyAdmin


@admin.register(LogEntry)
class LogAdmin(ReadOnlyAdmin):
    list_display = ("action_time", "user", "subject", "what_and_why")
    list_filter = ["action_time"]
    list_select_related = ["user", "content_type"]
    search_fields = ["user__username", "object_repr", "change_message"]
    search_help_text = "Who did it, to whom, or words in the reason."

    def subject(self, entry: LogEntry) -> str:
        url = entry.get_admin_url()
        name = entry.object_repr
        return format_html('<a href="{}">{}</a>', url, name) if url else name

    def what_and_why(self, entry: LogEntry) -> str:
        return entry.get_change_message()
