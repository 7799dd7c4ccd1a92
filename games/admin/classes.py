"""Classes. The panel shows no pupil's name, and no mark."""

from dataclasses import replace
from typing import Any

from django.contrib import admin
from django.contrib.admin.models import DELETION
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from games.accounts.erasing import without_names
from games.admin.actions.staff_action import ARCHIVE_CLASSES, ERASE_CLASSES, StaffAction
from games.admin.guards import ReadOnlyAdmin
from games.admin.operations import OperatedAdmin, Operation
from games.classes import ending
from games.common.errors import Stale
from games.common.transactions import writing
from games.models.classes import Classroom


def archive_class(action: StaffAction, classroom: Classroom) -> None:
    action.require(ARCHIVE_CLASSES)
    if classroom.archived_at:
        raise Stale("That class is already archived.")
    ending.archive(classroom)
    with writing():
        action.log(classroom, "Archived the class")


def erase_class(action: StaffAction, classroom: Classroom) -> None:
    action.require(ERASE_CLASSES)
    nameless = replace(action, reason=without_names(action.reason, ending.names_in(classroom)))
    ending.erase(classroom)
    with writing():
        erased = Classroom(pk=classroom.pk, name=ending.ERASED)
        nameless.log(erased, f"Erased class {classroom.pk}", DELETION)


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
