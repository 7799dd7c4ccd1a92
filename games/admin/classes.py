"""Classes. The panel shows no pupil's name, and no mark."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from games.admin.actions.classes import archive_class, erase_class
from games.admin.actions.staff_action import ARCHIVE_CLASSES, ERASE_CLASSES
from games.admin.guards import ReadOnlyAdmin
from games.admin.operations import OperatedAdmin, Operation
from games.models.classes import Classroom


@admin.register(Classroom)
class ClassAdmin(OperatedAdmin, ReadOnlyAdmin):
    list_display = ("name", "taught_by", "size", "created_at", "used_at", "archived_at")
    page_fields = ("taught_by", "size", "has_tables", "created_at", "used_at", "archived_at")
    list_filter = ["has_tables", "used_at"]
    search_fields = ["name", "teachers__player__name"]
    search_help_text = "Part of its name or a teacher's."
    operations = [
        Operation(
            "archive",
            "Archive the class",
            "Its cards stop working, and its marks are kept. Its teachers can bring it back.",
            ARCHIVE_CLASSES,
            archive_class,
            suits=lambda classroom: not classroom.archived_at,
        ),
        Operation(
            "erase",
            "Erase the class",
            "Its names, cards, marks and pupils' accounts are removed for good.",
            ERASE_CLASSES,
            erase_class,
        ),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Classroom]:
        counted = Classroom.objects.annotate(size=Count("pupils", distinct=True))
        return counted.prefetch_related("teachers__player").order_by("-pk")

    def get_view_on_site_url(self, obj: Classroom | None = None) -> str | None:
        return None

    def taught_by(self, classroom: Classroom) -> str:
        return ", ".join(str(row.player) for row in classroom.teachers.all() if not row.is_invited)

    @admin.display(ordering="size", description="pupils")
    def size(self, classroom: Any) -> int:
        return int(classroom.size)
