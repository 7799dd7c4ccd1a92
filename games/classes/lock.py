from collections.abc import Iterator
from contextlib import contextmanager

from games.common.transactions import writing
from games.models.classes import Classroom
from games.rules.errors import Refusal


@contextmanager
def changing(classroom: Classroom, *, even_if_archived: bool = False) -> Iterator[Classroom]:
    """One transaction. A class is locked before its rooms and its players."""
    with writing():
        locked = Classroom.objects.select_for_update(no_key=True).filter(pk=classroom.pk).first()
        if locked is None:
            raise Refusal("This class has been erased.")
        if locked.archived_at and not even_if_archived:
            raise Refusal("This class is archived. Bring it back first.")
        yield locked
