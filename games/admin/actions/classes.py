from dataclasses import replace

from django.contrib.admin.models import DELETION

from games.accounts.erasing import without_names
from games.admin.actions.staff_action import ARCHIVE_CLASSES, ERASE_CLASSES, StaffAction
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
