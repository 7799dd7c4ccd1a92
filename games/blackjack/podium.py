"""A shared table's running score, and its podium."""

from typing import NamedTuple

from django.db.models import Case, Sum, When
from django.utils.html import format_html
from django.utils.translation import gettext as _

from games.models.reviews import Review
from games.models.table_json import Computer
from games.rooms.names import name_html
from games.tables import scores
from games.tables.state import TableState
from games.wording.numbers import dollars
from games.wording.reasons import share_right


class ScoreRow(NamedTuple):
    place: int
    # It is 0 for a computer player.
    player_id: int
    name: str
    net: int
    # These two are for the podium.
    missed: int = 0
    accuracy: str = ""

    @property
    def is_computer(self) -> bool:
        return not self.player_id


class Podium(NamedTuple):
    headline: str
    rows: tuple[ScoreRow, ...]
    is_of_last_game: bool


def running_score(state: TableState) -> tuple[ScoreRow, ...]:
    return tuple(
        ScoreRow(place, 0, member.name, member.net, missed)
        if isinstance(member, Computer)
        else ScoreRow(place, member.player_id, state.names[member.player_id], member.net, missed)
        for place, member, missed in scores.standings(state)
    )


def podium(state: TableState) -> Podium | None:
    rows = running_score(state)
    if not rows:
        return None
    accuracy = _accuracy(state)
    rows = tuple(row._replace(accuracy=accuracy.get(row.player_id, "")) for row in rows)
    is_of_last_game = scores.awaits_rematch_deal(state) and not state.table.closed_at
    return Podium(_headline([row for row in rows if row.place == 1]), rows, is_of_last_game)


def _headline(winners: list[ScoreRow]) -> str:
    *others, last = (row.name for row in winners)
    if others:
        listed = name_html(", ".join(others))
        return format_html(
            _("{names} and {name} share first place."), names=listed, name=name_html(last)
        )
    net = winners[0].net
    if net > 0:
        return format_html(
            _("{name} wins, {amount} ahead."), name=name_html(last), amount=dollars(net)
        )
    return format_html(_("{name} wins."), name=name_html(last))


def _accuracy(state: TableState) -> dict[int, str]:
    """Of the rounds reviewed so far. Storing the last round's review redraws the table."""
    numbers = scores.scored_rounds(state)
    reviews = Review.objects.filter(
        part__round__table=state.table, part__round__number__range=(numbers.start, numbers.stop - 1)
    )
    # A guest's place at the table goes to the account that they sign in to.
    owner = Case(When(player__in=state.members, then="player"), default="player__became")
    sums = (
        reviews.annotate(owner=owner).values_list("owner").annotate(Sum("decisions"), Sum("best"))
    )
    return {player: share_right(best, made, digits=0) for player, made, best in sums if made}
