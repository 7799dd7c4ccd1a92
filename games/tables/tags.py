from django import template

from games.models import Table
from games.tables.showing import SHOWINGS

register = template.Library()


@register.filter
def table_terms(table: Table) -> str:
    return SHOWINGS[table.game].terms(table)
