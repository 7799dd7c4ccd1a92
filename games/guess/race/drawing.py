"""A race's regions."""

from functools import lru_cache
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe

from games.common.regions import Regions, draw, draw_afresh, draw_around
from games.guess.pictures import progress_of, talk_of
from games.guess.race import pictures, result
from games.guess.race.result import ON_THE_PODIUM, Finisher
from games.guess.state import guessers_of
from games.rules import conversation
from games.rules.conversation import ConversationStage
from games.rules.guess import MIN_RACERS, GuessState, par
from games.tables.game import PrivateView, TablePage
from games.tables.pictures import Reply, Status, Viewer, round_links
from games.tables.state import TableState


def public_view(state: TableState) -> Regions:
    return {
        "status": draw("tables/status.html", status=Status(pictures.status_of(state))),
        "podium": _podium(state, None),
        "racers": state.once(_racers),
    }


def _racers(state: TableState) -> SafeString:
    rows = "".join(map(_row, pictures.racers(state)))
    return draw_around({"racers": mark_safe(rows)}, "guess/race/racers.html")


@lru_cache(maxsize=1024)
def _row(racer: pictures.Racer) -> SafeString:
    """As `draw`, with a quicker key: every guess asks for 50."""
    return draw_afresh("guess/race/racer.html", racer=racer)


def private_view(state: TableState, viewer: Viewer, reply: Reply) -> PrivateView:
    seat, index = viewer.seat, state.index_of(viewer.seat)
    guesser = None if index is None else guessers_of(state)[index]
    question = ""
    if guesser and not guesser.is_over:
        question = conversation.question(ConversationStage.GUESSING, guesser.maximum)
    may_start = not state.live and pictures.may_start(state, seat, viewer.is_host)
    can_start = may_start and pictures.ready_count(state) >= MIN_RACERS
    controls = draw(
        "guess/race/controls.html",
        url=state.url,
        arrival=viewer.arrival,
        question=question,
        typed=reply.typed("answer"),
        can_rematch=bool(seat and not seat.seed and not state.live),
        start_step=state.table_step if can_start else "",
    )
    regions = {**_own_game(guesser), "controls": controls}
    took_part = state.last is not None and viewer.deal_index is not None
    last_round = state.last.code if state.last and took_part else ""
    regions["coach"] = draw_around(round_links(last_round), "guess/coach.html")
    if viewer.is_host:
        regions["screen_controls"] = draw(
            "guess/race/screen_controls.html",
            url=state.url,
            start_step=state.table_step if can_start else "",
            end_step=state.table_step if state.live else "",
        )
    if took_part:
        regions["podium"] = _podium(state, viewer.deal_index)
    return PrivateView(
        regions,
        bool(question),
        pictures.story_of(state, viewer),
    )


def page(state: TableState, viewer: Viewer) -> TablePage:
    maximum, minutes = state.table.rules["maximum"], state.table.clock_seconds // 60
    printed = f"1 to {maximum:,} · par {par(maximum)} · {minutes} min"
    printed += " · ranked by skill" * result.is_by_skill(state.table.rules)
    return TablePage(
        "guess/race/page.html",
        {"printed": printed, "code": state.table.code, "is_host": viewer.is_host},
        {},
    )


class _Result(NamedTuple):
    finishers: tuple[Finisher, ...]
    rows: tuple[str, ...]
    histogram: str


def _podium(state: TableState, mine: int | None) -> SafeString:
    """A racer's differs by one row and one sentence, so the rest is drawn once."""
    if state.last is None:
        return draw("guess/race/result.html")
    finishers, rows, histogram = state.once(_result)
    marked, place = list(rows), ""
    for order, one in enumerate(finishers):
        if one.deal_index == mine:
            marked[order] = draw("guess/race/finisher.html", one=one, is_mine=True)
            place = result.place_in_words(one, finishers)
    return draw_afresh(
        "guess/race/result.html",
        place=place,
        top=mark_safe("".join(marked[:ON_THE_PODIUM])),
        rest=mark_safe("".join(marked[ON_THE_PODIUM:])),
        histogram=histogram,
    )


def _result(state: TableState) -> _Result:
    assert state.last is not None
    guessers = guessers_of(state)
    ranked = result.finishers(
        state.last.log, guessers, list(map(state.name_at, range(len(guessers))))
    )
    top = [result.in_detail(one, guessers[one.deal_index]) for one in ranked[:ON_THE_PODIUM]]
    finishers = (*top, *ranked[ON_THE_PODIUM:])
    return _Result(
        finishers,
        tuple(draw("guess/race/finisher.html", one=one) for one in finishers),
        draw("guess/race/histogram.html", columns=result.histogram(guessers)),
    )


@lru_cache(maxsize=1024)
def _own_game(guesser: GuessState | None) -> Regions:
    """Kept, as another racer's guess leaves it as it was."""
    talk = talk_of(pictures.exchanges_in_race(guesser)) if guesser else None
    return {
        "progress": draw_afresh("guess/progress.html", progress=guesser and progress_of(guesser)),
        "talk": draw_afresh("guess/talk.html", talk=talk),
    }
