from django.db.models import QuerySet

from games.rooms.state import R

ROOMS_SHOWN = 50


class NewestRooms(list[R]):
    """As many as a lobby shows, and the `total` that there are."""

    def __init__(self, rooms: QuerySet[R]) -> None:
        super().__init__(rooms.order_by("-id")[:ROOMS_SHOWN])
        self.total = len(self) if len(self) < ROOMS_SHOWN else rooms.count()
