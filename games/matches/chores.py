"""Work for matches that nobody asks for."""

from games.coach.picking import prepare
from games.models import Match
from games.rules.ruleset import read_rules

# Well within what the coach keeps.
NEWEST_MATCHES = 50


def prepare_coach() -> None:
    """So that no move waits for a chart, in a process that did not open the match."""
    newest = Match.objects.filter(deadline__isnull=False).order_by("-id")[:NEWEST_MATCHES]
    for rules in {read_rules(stored) for stored in newest.values_list("rules", flat=True)}:
        prepare(rules)
