"""The regions of one's own guess table."""

from django.http import QueryDict

from games.common.regions import render_afresh
from games.guess.context import QUICK_MAXIMA, opening_talk, progress_of, talk_of
from games.guess.lines import TITLE, line_in_words
from games.guess.state import conversation_step, exchanges_of, guessers_of, stage_of
from games.rooms.regions import Reply
from games.rules import conversation
from games.rules.conversation import ConversationStage
from games.tables.showing import PrivateView, TablePage, Viewer
from games.tables.state import TableState


def private_view(state: TableState, viewer: Viewer, reply: Reply) -> PrivateView:
    stage = stage_of(state)
    is_finished = stage is ConversationStage.FINISHED
    has_number = is_finished or stage is ConversationStage.GUESSING
    progress = progress_of(guessers_of(state)[0]) if has_number else None
    last_round = state.last.code if is_finished and state.last else ""
    question = line_in_words(conversation.question(stage, state.table.rules["maximum"]))
    exchanges = exchanges_of(state)
    talk = talk_of(exchanges) if exchanges else opening_talk(question)
    return PrivateView(
        {
            "progress": render_afresh("guess/progress.html", progress=progress),
            "talk": render_afresh("guess/talk.html", talk=talk, url=state.url),
            "coach": render_afresh("guess/coach.html", last_round=last_round),
            "controls": render_afresh(
                "guess/controls.html",
                url=state.url,
                stage=stage,
                step=conversation_step(state, state.step_of(state.seats[0])),
                question=question,
                is_on_felt=not exchanges,
                maxima=QUICK_MAXIMA if stage is ConversationStage.CHOOSING else (),
                typed=reply.typed("answer"),
            ),
        }
    )


def page(state: TableState, query: QueryDict) -> TablePage:
    regions = {}
    if "all" in query and (exchanges := exchanges_of(state)):
        regions["talk"] = render_afresh("guess/talk.html", talk=talk_of(exchanges, len(exchanges)))
    return TablePage("guess/page.html", {"banner": TITLE}, regions)
