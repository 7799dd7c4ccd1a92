from django.core.signing import Signer
from django.db.models import QuerySet
from django.utils.crypto import constant_time_compare
from django.utils.translation import override

from games.common.errors import Stale
from games.common.language import ENGLISH
from games.common.site import site_settings
from games.common.transactions import lock_player, writing
from games.models import ChatMessage, Player
from games.models.moderation import Mute, Report, ReportLine
from games.tables.chat import ChatLine, chat_lines, named_lines
from games.tables.state import TableState

# A report keeps this many on each side of its line.
LINES_AROUND = 5


def people_seen(state: TableState, viewer: Player) -> dict[int, str]:
    """By player id, the names of the others who have sat or spoken here."""
    if state.hides_names:
        return {}
    names = {pk: str(member) for pk, member in state.members.items() if member.name}
    names |= {line.player_id: line.name for line in chat_lines(state)}
    return {pk: name for pk, name in names.items() if pk != viewer.pk}


def line_token(viewer: Player, message_id: int | str) -> str:
    """It proves that the viewer was shown the line, even after a flood has pushed it out."""
    return Signer(salt=f"line shown to {viewer.pk}").sign(str(message_id))


def set_muted(state: TableState, player: Player, person: str, is_muted: bool) -> str:
    """Gives the name of the person."""
    pk, name = _person(state, player, person)
    with writing():
        if is_muted:
            Mute.objects.get_or_create(player=player, muted_id=pk)
        else:
            player.mutes.filter(muted=pk).delete()
    return name


# A report is for the staff, so it stores a stand-in such as “Player 7” in English.
@override(ENGLISH)
def report_name(state: TableState, reporter: Player, person: str) -> None:
    pk, name = _person(state, reporter, person)
    with writing():
        lock_player(reporter)
        if not reporter.reports_sent.filter(reported=pk, name=name, text="").exists():
            chat = _chat(state)
            latest = chat.filter(player=pk).last() or chat.last()
            lines = _lines_around(state, latest.pk) if latest else ()
            _save(Report(reporter=reporter, reported_id=pk, table=state.table, name=name), lines)


@override(ENGLISH)
def report_line(state: TableState, reporter: Player, token: str) -> None:
    number = token.partition(":")[0]
    was_shown = constant_time_compare(token, line_token(reporter, number))
    with writing():
        lock_player(reporter)
        lines = _lines_around(state, int(number)) if was_shown else ()
        line = next((line for line in lines if line.id == int(number)), None)
        if line is None or line.player_id == reporter.pk:
            raise Stale("That line is no longer in the chat.")
        if not reporter.reports_sent.filter(message=line.id).exists():
            report = Report(reporter=reporter, reported_id=line.player_id, table=state.table)
            report.name, report.text, report.message_id = line.name, line.text, line.id
            _save(report, lines)


def _person(state: TableState, viewer: Player, person: str) -> tuple[int, str]:
    for pk, name in people_seen(state, viewer).items():
        if str(pk) == person:
            return pk, name
    raise Stale("That person is no longer here.")


def _chat(state: TableState) -> QuerySet[ChatMessage]:
    is_shown = site_settings().chat_open and not state.hides_names
    return state.table.chat.order_by("id") if is_shown else ChatMessage.objects.none()


def _lines_around(state: TableState, message_id: int) -> tuple[ChatLine, ...]:
    ids = _chat(state).values_list("id", flat=True)
    before = ids.filter(id__lte=message_id).reverse()[: LINES_AROUND + 1]
    after = ids.filter(id__gt=message_id)[:LINES_AROUND]
    return named_lines(state, _chat(state).filter(id__in=[*before, *after]).reverse())


def _save(report: Report, lines: tuple[ChatLine, ...]) -> None:
    report.save()
    ReportLine.objects.bulk_create(
        ReportLine(
            report=report,
            player_id=line.player_id,
            name=line.name,
            text=line.text,
            is_reported=line.id == report.message_id,
        )
        for line in lines
    )
