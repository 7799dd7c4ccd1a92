"""The place in Count that asks for the next round's edge, so that no move waits for it."""

from django.urls import reverse
from django.utils.safestring import SafeString

from games.blackjack.state import rules_mark
from games.common.regions import render_region
from games.rules.ruleset import Rules
from games.tables.state import TableState


def offers_edge(state: TableState, rules: Rules) -> bool:
    return bool(rules.penetration) and state.table.hints_allowed and not state.table.closed_at


def edge_region(state: TableState, rules: Rules) -> SafeString:
    if not offers_edge(state, rules):
        return render_region("blackjack/edge.html")
    if state.live:
        return render_region("blackjack/edge.html", is_in_round=True)
    table = state.table
    url = reverse("table-edge", args=[table.code]) if table.is_shared else reverse("casino-edge")
    # A new mark makes the browser replace the last answer, and ask again.
    mark = f"{table.rounds_started}.{rules_mark(state)}"
    return render_region("blackjack/edge.html", url=url, mark=mark)
