from django.http import HttpRequest

from games.classes.lock import changing
from games.classes.views.lookups import form_key
from games.models import GameKind, Player, Table
from games.models.classes import Classroom
from games.rules.errors import Refusal
from games.tables.services import open_table
from games.tables.showing import SHOWINGS

MOST_OPEN_TABLES = 100


def open_class_table(request: HttpRequest, classroom: Classroom, host: Player) -> Table:
    """A race or a table on the usual terms, which only the class can open."""
    game = request.POST.get("game", "")
    if game not in SHOWINGS:
        raise Refusal("Choose a race or a table.")
    if game != GameKind.GUESS and not classroom.has_tables:
        raise Refusal("Play-money tables are off in this class.")
    form = SHOWINGS[game].opening_form({"rules": game})
    form.full_clean()
    with changing(classroom):
        if classroom.table_set.filter(closed_at=None).count() >= MOST_OPEN_TABLES:
            raise Refusal(
                "This class already has %(most)s open tables and races.", most=MOST_OPEN_TABLES
            )
        return open_table(host, form_key(request), classroom=classroom, **form.terms())
