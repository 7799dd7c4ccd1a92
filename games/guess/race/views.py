"""What a race offers beside its table."""

from collections.abc import Iterator

from django.db.models import Prefetch
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.common.requests import viewer
from games.common.spreadsheet import csv_response, is_for_excel
from games.guess.endings import ending_in_words
from games.guess.race.result import finishers
from games.models import Part, Table
from games.models.accounts import FORMER_PLAYER
from games.tables.services import visit
from games.tables.state import TableKey
from games.tables.views import shared_table_or_404, table_page

RACES_EXPORTED = 100
COLUMNS = ("race", "name", "place", "tries", "given_up", "outcome")


@require_safe
def screen(request: HttpRequest, code: str) -> HttpResponse:
    """For a projector."""
    if not shared_table_or_404(request, code).is_race:
        raise Http404
    state = visit(TableKey(code))
    return table_page(request, state, viewer(request), template="guess/race/screen.html")


@require_safe
def results_csv(request: HttpRequest, code: str) -> HttpResponse:
    table = shared_table_or_404(request, code)
    if not table.is_race or not table.is_hosted_by(viewer(request)):
        raise Http404
    return csv_response("race-results.csv", COLUMNS, _rows(table), for_excel=is_for_excel(request))


def _rows(table: Table) -> Iterator[list[object]]:
    parts = Prefetch("parts", Part.objects.order_by("seat"))
    newest = table.rounds.order_by("-number").prefetch_related(parts)[:RACES_EXPORTED]
    for race in reversed(newest):
        log = race.log
        guessers, actions = log.guessers(), log.by_seat()
        names = race.seat_names([part.name or FORMER_PLAYER for part in race.parts.all()])
        for finisher in finishers(log, guessers, names):
            tries = len(guessers[finisher.deal_index].guesses)
            outcome = ending_in_words(actions[finisher.deal_index]) or "Found"
            yield [
                race.number,
                finisher.name,
                finisher.place,
                tries,
                round(float(finisher.given_up), 4),
                outcome,
            ]
