"""Renders one moment in a match: for a page, in answer to a form, or for its streams."""

from typing import NamedTuple

from django.urls import reverse
from django.utils import timezone
from django.utils.safestring import SafeString

from games.blackjack.buttons import move_buttons
from games.common.regions import Regions, empty_region, fill_marks, render_afresh, render_region
from games.common.site import site_settings
from games.matches import daily, ending, status
from games.matches.panels import marking, panels
from games.matches.phases import BETWEEN_HANDS
from games.matches.selectors import MISSES_ALLOWED, Progress, progress_of
from games.matches.state import MatchState, Viewer
from games.models import Match
from games.models.matches import MatchPhase
from games.models.rooms import ClosedBy
from games.rooms import regions as room
from games.rooms.admission import screen_key
from games.rooms.regions import NO_REPLY, Reply
from games.rules.blackjack import Game, legal_moves
from games.rules.ruleset import read_rules
from games.wording.rules import rules_title

# A move leaves the match's version alone, so a page's version counts its viewer's moves first.
VERSIONS_A_STEP = 10**7


class Arrival(NamedTuple):
    why_not: str
    is_daily: bool
    is_host: bool
    is_signed_in: bool
    asks_name: bool
    name: str


def fragment(state: MatchState, viewer: Viewer, csrf_token: str, reply: Reply | None = None) -> str:
    """A push has no `reply`, and leaves the viewer's notice alone."""
    html = "".join(match_regions(state, viewer, reply).values())
    return with_tokens(html, state, viewer, csrf_token)


def with_tokens(html: str, state: MatchState, viewer: Viewer, csrf_token: str) -> SafeString:
    step = state.match.step_of(viewer.entry) if viewer.entry else ""
    return fill_marks(html, csrf_token, step, state.match.version + VERSIONS_A_STEP * viewer.steps)


def match_regions(state: MatchState, viewer: Viewer, reply: Reply | None) -> Regions:
    match, game = state.match, status.shown_game(state, viewer)
    label = "" if viewer.is_stranger else status.clock_label(match)
    seconds = match.clock_seconds if match.has_shared_hand else BETWEEN_HANDS.seconds
    regions = {
        "state": _state(match, viewer, game),
        "banner": _banner(match, viewer),
        "progress": state.once("progress", lambda: progress_region(match, progress_of(match))),
        "stage": _stage(state, viewer),
        **status.cards(state, viewer, game),
        "clock": state.once(("clock", label), lambda: room.clock_region(match, label, seconds)),
        "closing": state.once("closes", lambda: render_afresh("matches/closing.html", match=match)),
        "status": room.status_region(status.status(state, viewer, game)),
        **panels(state, viewer),
    }
    if viewer.is_screen:
        regions["controls"] = _screen_controls(state, viewer)
    else:
        regions["controls"] = _controls(state, viewer, game, reply or NO_REPLY)
        regions |= _hosts_panels(state) if viewer.is_host else room.NO_HOSTS_PANELS
    if viewer.entry and not match.day:
        regions["playing_as"] = room.playing_as_region(viewer.entry, state.url)
    if reply is not None:
        regions["notice"] = room.notice_region(reply.error, reply.notice)
    return regions


def progress_region(match: Match, progress: Progress) -> SafeString:
    """Streams also send it by itself, between the changes of phase."""
    return render_afresh("matches/progress.html", number=match.number, text=str(progress))


def _state(match: Match, viewer: Viewer, game: Game | None) -> SafeString:
    entry = viewer.entry if match.is_together else None
    return render_region(
        "matches/state.html",
        number=viewer.number,
        phase=viewer.phase,
        is_my_turn=bool(entry and viewer.attempt and game and game.turn is not None),
        keeps_stream=bool(entry or (match.is_together and viewer.is_host)),
        is_away=bool(entry and entry.last_acted <= match.number - MISSES_ALLOWED),
    )


def _banner(match: Match, viewer: Viewer) -> SafeString:
    if viewer.phase not in (MatchPhase.PLAY, MatchPhase.REVEAL):
        return empty_region("banner")
    attempts = map(viewer.entry.attempt, match.hands) if viewer.entry else ()
    marks = tuple((attempt and attempt.mark) or "" for attempt in attempts)
    return render_region(
        "matches/banner.html", number=viewer.number, count=match.hand_count, marks=marks
    )


def _stage(state: MatchState, viewer: Viewer) -> SafeString:
    """What lies on the felt in place of cards."""
    if viewer.is_stranger or (state.is_alone and viewer.phase == MatchPhase.LOBBY):
        return state.once("terms", lambda: _arrivals(state, with_names=False))
    if viewer.phase == MatchPhase.LOBBY:
        arrivals = state.once("arrivals", lambda: _arrivals(state, with_names=True))
        return marking(arrivals, viewer.entry)
    if viewer.phase != MatchPhase.ENDED or state.is_alone:
        return empty_region("stage")
    steps = state.once("podium", lambda: tuple(ending.podium(list(state.standings.values()))))
    return render_region("matches/podium.html", steps=steps) if steps else empty_region("stage")


def _arrivals(state: MatchState, *, with_names: bool) -> SafeString:
    return render_afresh(
        "matches/arrivals.html",
        match=state.match,
        rules=rules_title(read_rules(state.match.rules)),
        with_names=with_names,
        entries=state.players[::-1] if with_names else (),
    )


def _controls(state: MatchState, viewer: Viewer, game: Game | None, reply: Reply) -> SafeString:
    match, entry = state.match, viewer.entry
    can_deal = entry and not match.is_together and viewer.phase != MatchPhase.PLAY
    moves = legal_moves(game, 0) if game and viewer.attempt else ()
    # An old link must not lead a stranger into the next match.
    rematch = not viewer.is_stranger and state.rematch and state.rematch.get_absolute_url()
    return render_region(
        "matches/controls.html",
        url=state.url,
        moves=move_buttons(moves),
        says_goal=bool(moves and entry and viewer.number == entry.first_hand),
        deal=bool(can_deal and not match.closed_at and viewer.number < match.hand_count),
        arrival=None if entry or match.closed_at else _arrival(state, viewer, reply),
        host=_host_button(state, viewer),
        rematch=rematch,
        is_shut_out=viewer.is_stranger and bool(match.closed_at) and not match.classroom_id,
        rejoins=bool(rematch and entry),
        is_old_daily=bool(match.day and match.day != daily.today() and game is None),
    )


def _screen_controls(state: MatchState, viewer: Viewer) -> SafeString:
    rematch, next_screen = state.rematch, ""
    if rematch and not viewer.is_stranger:
        key = "" if rematch.is_public or viewer.is_host else f"?key={screen_key(rematch)}"
        next_screen = reverse("match-screen", args=[rematch.code]) + key
    url, button = reverse("match-screen", args=[state.match.code]), _host_button(state, viewer)
    return render_region("matches/controls.html", url=url, host=button, rematch=next_screen)


def _host_button(state: MatchState, viewer: Viewer) -> tuple[str, str, bool] | None:
    """The phase that it ends, its step, and whether the podium comes next."""
    match = state.match
    if not viewer.is_host or state.rematch or not (match.is_together or match.closed_at):
        return None
    return match.phase, match.step, match.number == match.hand_count


def _arrival(state: MatchState, viewer: Viewer, reply: Reply) -> Arrival:
    match, player, typed = state.match, viewer.player, reply.typed("nickname")
    if match.day:
        why = "" if match.day == daily.today() else str(daily.NEW_DAY)
    else:
        why = state.why_cannot_join(player, state.member_of(player))
    return Arrival(
        why_not=why,
        is_daily=bool(match.day),
        is_host=viewer.is_host,
        is_signed_in=player is not None,
        asks_name=player.is_guest if player else site_settings().guests_open,
        name=typed if typed is not None else player.name if player else "",
    )


def _hosts_panels(state: MatchState) -> Regions:
    match = state.match
    members = room.members_region(state.url, state.members.values(), removable=state.players)
    can_set_closing = not match.is_together and match.closed_by != ClosedBy.STAFF
    if match.closed_at and not can_set_closing:
        return {**room.NO_HOSTS_PANELS, "members": members}
    zone = timezone.get_current_timezone_name()
    host = render_afresh(
        "matches/host.html", url=state.url, match=match, can_set_closing=can_set_closing, zone=zone
    )
    return {"host": host, "members": members}
