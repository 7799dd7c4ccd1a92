from games.admin.actions.staff_action import END_MATCHES, StaffAction
from games.common.errors import Stale
from games.matches import phases
from games.matches.lock import changing
from games.models import Match
from games.models.rooms import ClosedBy
from games.rules.errors import Refusal


def end_match(action: StaffAction, match: Match) -> None:
    action.require(END_MATCHES)
    if match.day:
        raise Refusal("The daily hands end by themselves.")
    with changing(match.code) as match:
        if match.closed_at:
            raise Stale("That match has already ended.")
        phases.end(match, ClosedBy.STAFF)
        action.log(match, "Ended the match")
