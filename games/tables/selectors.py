from django.db.models import Count, Q, QuerySet

from games.models import Player, Table
from games.rooms.selectors import NewestRooms


def open_tables() -> QuerySet[Table]:
    """Shared tables and races that are open, each with its number `seated`."""
    tables = Table.objects.filter(owner=None, closed_at=None).defer("play", "talk", "next_seed")
    return tables.annotate(seated=Count("seats"))


def public_tables() -> NewestRooms[Table]:
    return NewestRooms(open_tables().filter(is_public=True))


def tables_of(player: Player) -> NewestRooms[Table]:
    """Where the player is host or has a seat."""
    mine = Q(host=player) | Q(pk__in=player.seats.values("table"))
    return NewestRooms(open_tables().filter(mine, classroom=None))
