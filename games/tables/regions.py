"""Renders one moment at a table: for its page, in answer to a move, or for its streams."""

from django.utils.safestring import SafeString

from games.accounts import class_access
from games.common.regions import Regions, fill_marks, render_afresh, render_region
from games.common.site import site_settings
from games.models import Player
from games.rooms import regions as room
from games.rooms.names import suggested_name
from games.rooms.regions import NO_REPLY, Reply
from games.rules import shuffle
from games.tables import scores
from games.tables.chat import chat_lines, why_cannot_chat
from games.tables.explanations import own_explanations
from games.tables.moderated import Moderated, moderated_for
from games.tables.seats import why_cannot_sit
from games.tables.showing import SHOWINGS, Arrival, Viewer
from games.tables.state import TableState
from games.wording.computers import how_it_plays, short_name


def viewer_of(state: TableState, player: Player | None, reply: Reply | None) -> Viewer:
    table, seat, arrival = state.table, state.seat_of(player), None
    if seat is None or seat.is_leaving:
        typed = (reply or NO_REPLY).typed("nickname")
        nickname = state.once("nickname", suggested_name) if typed is None else typed
        arrival = Arrival(
            is_closed=table.closed_at is not None,
            is_signed_in=player is not None,
            takes_guests=site_settings().guests_open,
            has_lobby=not (player and player.is_pupil),
            why_cannot_sit=why_cannot_sit(state, player),
            round_number=state.round_number,
            code=table.code,
            nickname="" if player else nickname,
        )
    sees_chat = table.is_shared and class_access.has_chat(table, player)
    if player is None:
        return Viewer(False, None, arrival, sees_chat=sees_chat)
    return Viewer(
        is_signed_in=True,
        seat=seat,
        arrival=arrival,
        is_host=table.is_hosted_by(player),
        member=state.member_of(player) if table.is_shared else None,
        deal_index=state.round.index_of_player(player.id) if state.round else None,
        why_cannot_chat=why_cannot_chat(state, player) if sees_chat else "",
        sees_chat=sees_chat,
        count_system=(seat.player if seat else player).count_system,
    )


def fragment(
    state: TableState,
    player: Player | None,
    csrf_token: str,
    reply: Reply | None = None,
    *,
    with_side: bool = True,
) -> str:
    """The whole table. A push has no `reply`, and leaves the viewer's notices alone."""
    viewer = viewer_of(state, player, reply)
    moderated = moderated_for(state, player) if with_side else Moderated()
    html = state.once(
        (viewer, reply, moderated, with_side),
        lambda: "".join(
            table_regions(state, viewer, reply, moderated, with_side=with_side).values()
        ),
    )
    # The seat's copy has the balance after the move.
    player = viewer.seat.player if viewer.seat else player
    if player and (state.table.has_bets or not player.is_pupil):
        html = render_region("common/wallet.html", balance=player.balance, debt=player.debt) + html
    return with_tokens(html, state, viewer, csrf_token)


def with_tokens(html: str, state: TableState, viewer: Viewer, csrf_token: str) -> SafeString:
    step = state.step_of(viewer.seat) if viewer.seat else ""
    return fill_marks(html, csrf_token, step, state.table.version)


def table_regions(
    state: TableState,
    viewer: Viewer,
    reply: Reply | None,
    moderated: Moderated,
    *,
    with_side: bool = True,
) -> Regions:
    """The side is the chat and the host's panels. A move's answer leaves them to the stream."""
    regions = state.once("public", lambda: _public(state)) | _private(state, viewer, reply)
    has_side = with_side and state.table.is_shared
    has_chat = has_side and viewer.sees_chat
    if has_side:
        regions |= _hosts_panels(state) if viewer.is_host else room.NO_HOSTS_PANELS
        regions["computers"] = _computers(state, viewer.is_host)
        regions["staff_notices"] = render_region(
            "moderation/notices.html", notices=moderated.notices, back=state.url
        )
    if has_chat:
        regions |= _chat(state, viewer, reply or NO_REPLY, moderated)
    if reply is not None:
        is_about_chat = has_chat and reply.control == "say"
        error, chat_error = ("", reply.error) if is_about_chat else (reply.error, "")
        regions["notice"] = room.notice_region(error, reply.notice)
        if has_chat:
            regions["chat_notice"] = render_region("tables/chat_notice.html", error=chat_error)
    return regions


def _public(state: TableState) -> Regions:
    table, game = state.table, SHOWINGS[state.table.game]
    seed = state.live.log.server_seed if state.live else table.next_seed
    regions = game.public_view(state)
    regions["commitment"] = render_region(
        "tables/commitment.html",
        commitment=shuffle.commitment(seed),
        round_number=state.round_number,
    )
    if table.is_shared:
        regions["facts"] = render_region(
            "tables/facts.html",
            host=state.names.get(table.host_id or 0, ""),
            host_is_away=not table.closed_at and table.host_is_away,
            is_locked=not table.closed_at and table.is_locked,
            progress=scores.progress_in_words(state),
        )
        label = game.wait_labels(state)[0] if table.deadline else ""
        regions["clock"] = room.clock_region(table, label, table.clock_seconds)
    return regions


def _private(state: TableState, viewer: Viewer, reply: Reply | None) -> Regions:
    table, last, index = state.table, state.last, viewer.deal_index
    private = SHOWINGS[table.game].private_view(state, viewer, reply or NO_REPLY)
    seat = None if viewer.arrival else viewer.seat
    can_leave = seat and (table.is_shared or (seat.session_id and not state.live))
    has_company = len(state.seats) > 1 or bool(state.computers.players)
    regions = {
        "state": render_region(
            "tables/state.html",
            round=state.round_code,
            last_round=last.code if last else "",
            phase=_phase(state),
            seat=seat.pk if seat else "",
            played=last.entrants[index].seat_id if last and index is not None else "",
            is_new=viewer.is_host and not table.rounds_started and not has_company,
            is_my_turn=private.is_my_turn and table.is_shared,
            keeps_stream=table.is_shared and bool(seat or viewer.is_host),
        ),
        "links": render_region(
            "tables/links.html",
            url=state.url,
            last_round=last.code if last else "",
            seat_id=seat.pk if seat and can_leave else "",
        ),
        **private.regions,
    }
    if table.is_shared:
        lines = *own_explanations(state, viewer), *private.explanations
        regions["story"] = render_region("tables/explanations.html", lines=lines)
    if viewer.member:
        regions["playing_as"] = room.playing_as_region(viewer.member, state.url)
    return regions


def _phase(state: TableState) -> str:
    """In the words that a projector's layout goes by."""
    if state.table.closed_at:
        return "ended"
    return "play" if state.live else "reveal" if state.round else "lobby"


def _hosts_panels(state: TableState) -> Regions:
    table, game = state.table, SHOWINGS[state.table.game]
    others = [seat for seat in state.seats if seat.player_id != table.host_id]
    spared = {table.host_id, *table.silenced_player_ids}
    lines = () if table.closed_at else state.once("lines", lambda: chat_lines(state))
    speakers = {line.player_id: line.name for line in lines if line.player_id not in spared}
    members = room.members_region(
        state.url,
        state.members.values() if len(state.members) > 1 else (),
        removable=(state.members[seat.player_id] for seat in others if not seat.is_leaving),
        speakers=tuple(sorted(speakers.items())),
    )
    if table.closed_at:
        return {**room.NO_HOSTS_PANELS, "members": members}
    has_hints = "hints-on" in game.controls(table.game, table.is_shared)
    host = render_region(
        "tables/host.html",
        url=state.url,
        hurry=game.wait_labels(state)[1] if table.deadline else "",
        hurry_step=state.table_step,
        is_locked=table.is_locked,
        has_silenced=bool(table.silenced_player_ids),
        hints_allowed=table.hints_allowed if has_hints else None,
    )
    return {"host": host, "members": members}


def _computers(state: TableState, is_host: bool) -> SafeString:
    can_add = is_host and not state.table.closed_at and state.free_positions
    styles = state.dealer.COMPUTER_STYLES if can_add else ()
    return render_region(
        "tables/computers.html",
        url=state.url if is_host else "",
        is_host=is_host,
        changes=str(state.computers.changes),
        seated=tuple(
            (position, short_name(computer.style, computer.number), how_it_plays(computer.style))
            for position, computer in sorted(state.computers.seated.items())
        ),
        choices=tuple((style, short_name(style)) for style in styles),
    )


def _chat(state: TableState, viewer: Viewer, reply: Reply, moderated: Moderated) -> Regions:
    lines, arrival = state.once("lines", lambda: chat_lines(state)), viewer.arrival
    shown = (line for line in lines if line.player_id not in moderated.muted)
    return {
        # The lines can be 30 KB, which is too much for the cache of regions.
        "chat": state.once(
            ("chat", moderated.muted), lambda: render_afresh("tables/chat_lines.html", lines=shown)
        ),
        "chat_form": render_region(
            "tables/chat_form.html",
            url=state.url,
            is_signed_in=viewer.is_signed_in,
            offers_guest=bool(arrival and arrival.takes_guests and not arrival.why_cannot_sit),
            why_cannot_chat=moderated.why_silenced or viewer.why_cannot_chat,
            has_muted=bool(moderated.muted),
            typed=reply.typed("text"),
        ),
    }
