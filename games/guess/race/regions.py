"""A race's regions."""

from functools import lru_cache

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games.common.regions import Regions, render_afresh, render_region
from games.guess.context import progress_of, talk_of
from games.guess.dealer import may_start
from games.guess.lines import line_in_words, range_in_words
from games.guess.race import context, result
from games.guess.race.result import ON_THE_PODIUM, Finisher
from games.guess.state import guessers_of, ready_count
from games.rooms.regions import Reply, Status, status_region
from games.rules.conversation import Line, Said
from games.rules.guess import MIN_RACERS, GuessState, par
from games.tables.showing import PrivateView, TablePage, Viewer
from games.tables.state import TableState


def public_view(state: TableState) -> Regions:
    rows = (render_region("guess/race/racer.html", racer=racer) for racer in context.racers(state))
    return {
        "status": status_region(Status(context.status_of(state))),
        "podium": _podium(state, None),
        "racers": render_afresh("guess/race/racers.html", racers=mark_safe("".join(rows))),
    }


def private_view(state: TableState, viewer: Viewer, reply: Reply) -> PrivateView:
    seat, index = viewer.seat, state.index_of(viewer.seat)
    guesser = None if index is None else guessers_of(state)[index]
    question = ""
    if guesser and not guesser.is_over:
        question = line_in_words(Line(Said.ASK_GUESS, guesser.maximum))
    is_allowed = not state.live and may_start(state, seat, viewer.is_host)
    can_start = is_allowed and ready_count(state) >= MIN_RACERS
    controls = render_region(
        "guess/race/controls.html",
        url=state.url,
        arrival=viewer.arrival,
        question=question,
        typed=reply.typed("answer"),
        can_rematch=bool(seat and not seat.seed and not state.live),
        start_step=state.table_step if can_start else "",
    )
    last_round = state.last.code if state.last and viewer.deal_index is not None else ""
    regions = {
        **_own_game(guesser, get_language()),
        "controls": controls,
        "coach": render_region("guess/coach.html", last_round=last_round),
    }
    if viewer.is_host:
        regions["screen_controls"] = render_region(
            "guess/race/screen_controls.html",
            url=state.url,
            start_step=state.table_step if can_start else "",
            end_step=state.table_step if state.live else "",
        )
    if last_round:
        regions["podium"] = _podium(state, viewer.deal_index)
    return PrivateView(regions, bool(question), context.explanations_for(state, viewer))


def page(state: TableState) -> TablePage:
    maximum, minutes = state.table.rules["maximum"], state.table.clock_seconds // 60
    terms = [
        range_in_words(maximum),
        # Translators: as in golf. Par is the most tries that best play can need.
        _("par %(par)s") % {"par": par(maximum)},
        (_("%(minutes)s min") % {"minutes": minutes}).replace(" ", "\N{NO-BREAK SPACE}"),
    ]
    if result.is_by_skill(state.table.rules):
        terms.append(_("ranked by skill"))
    printed = " · ".join(terms)
    page_context = {"printed": printed, "par": par(maximum), "code": state.table.code}
    return TablePage("guess/race/page.html", page_context, {})


def _podium(state: TableState, mine: int | None) -> SafeString:
    if state.last is None:
        return render_region("guess/race/result.html")
    finishers = state.once("finishers", lambda: _finishers(state))
    rows = [
        render_region(
            "guess/race/finisher.html", finisher=finisher, is_mine=finisher.deal_index == mine
        )
        for finisher in finishers
    ]
    own = next((finisher for finisher in finishers if finisher.deal_index == mine), None)
    columns = state.once("histogram", lambda: result.histogram(guessers_of(state)))
    return render_afresh(
        "guess/race/result.html",
        place=own and result.own_place(own, finishers),
        top=mark_safe("".join(rows[:ON_THE_PODIUM])),
        rest=mark_safe("".join(rows[ON_THE_PODIUM:])),
        histogram=render_region("guess/race/histogram.html", columns=columns),
    )


def _finishers(state: TableState) -> list[Finisher]:
    assert state.last is not None
    guessers = guessers_of(state)
    names = [state.name_at(index) for index in range(len(guessers))]
    ranked = result.finishers(state.last.log, guessers, names)
    top = [result.in_detail(best, guessers[best.deal_index]) for best in ranked[:ON_THE_PODIUM]]
    return [*top, *ranked[ON_THE_PODIUM:]]


@lru_cache(maxsize=1024)
def _own_game(guesser: GuessState | None, _language: str) -> Regions:
    """It is kept, as another racer's guess leaves it as it was."""
    talk = talk_of(context.exchanges_in_race(guesser)) if guesser else None
    return {
        "progress": render_afresh("guess/progress.html", progress=guesser and progress_of(guesser)),
        "talk": render_afresh("guess/talk.html", talk=talk),
    }
