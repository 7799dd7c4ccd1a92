"""Draws one moment in a match: for a page, in answer to a form, or for its streams."""

from typing import NamedTuple

from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.blackjack.controls_picture import MoveButton
from games.coach.rule_names import rules_title
from games.common.regions import Regions, as_pattern, draw, draw_afresh, with_tokens
from games.common.site import site_settings
from games.matches import daily, ending, felt
from games.matches.admission import why_cannot_join
from games.matches.panels import Panels
from games.matches.pieces import Once, empty, marking
from games.matches.selectors import MISSES_ALLOWED, progress_of
from games.matches.services import step_of
from games.matches.state import MatchState, Viewer
from games.models import Match
from games.models.matches import MatchPhase
from games.models.rooms import ClosedBy
from games.models.routes import route
from games.rooms.members import member_lists
from games.rooms.screen import screen_key
from games.rules.blackjack import Game, legal_moves
from games.rules.ruleset import read_rules

# A move leaves the match's version alone, so a page's version counts its viewer's moves first.
VERSIONS_A_STEP = 10**7


class Reply(NamedTuple):
    error: str = ""
    notice: str = ""
    # A name that was refused, to give back.
    typed: str | None = None


class Arrival(NamedTuple):
    why_not: str
    is_daily: bool
    is_host: bool
    is_signed_in: bool
    asks_name: bool
    name: str


class MatchDrawing:
    """Each region is drawn once for all the viewers who see it alike."""

    def __init__(self, state: MatchState) -> None:
        self.state, self.match = state, state.match
        self.url = self.match.get_absolute_url()
        self._once, self._panels = Once(), Panels(state)

    def fragment(self, viewer: Viewer, csrf_token: str, reply: Reply | None = None) -> str:
        """A push has no `reply`, and leaves the viewer's notice alone."""
        return "".join(self.regions(viewer, csrf_token, reply).values())

    def regions(self, viewer: Viewer, csrf_token: str, reply: Reply | None) -> Regions:
        state, game = self.state, felt.shown_game(self.state, viewer)
        step = step_of(self.match, viewer.entry) if viewer.entry else ""
        regions = {
            "state": self._marks(viewer, game),
            "banner": self._banner(viewer),
            "progress": self._once("progress", lambda: progress_region(self.match)),
            "stage": self.stage(viewer),
            **felt.cards(state, viewer, game),
            "clock": self._clock(viewer),
            "closing": self._once(
                "closing", lambda: draw_afresh("matches/closing.html", match=self.match)
            ),
            "status": draw("tables/status.html", status=felt.status(state, viewer, game)),
            **self.panels(viewer),
        }
        if viewer.entry and not self.match.day:
            name = str(viewer.entry)
            regions["playing_as"] = draw("rooms/playing_as.html", name=name, url=self.url)
        for name, html in self.forms(viewer, game, reply or Reply()).items():
            filled = with_tokens(as_pattern(html), csrf_token, step)
            regions[name] = mark_safe(filled.decode())
        if reply is not None:
            regions["notice"] = draw("common/notice.html", error=reply.error, notice=reply.notice)
        return regions

    def stage(self, viewer: Viewer) -> SafeString:
        """What lies on the felt in place of cards."""
        if viewer.is_stranger:
            return self._once("terms", lambda: self._arrivals(with_names=False))
        if viewer.phase == MatchPhase.LOBBY:
            return marking(self._once("arrivals", self._arrivals), viewer.entry)
        if viewer.phase == MatchPhase.ENDED:
            return self._once("podium", self._podium)
        return empty("stage")

    def panels(self, viewer: Viewer) -> Regions:
        return self._panels.on_page(viewer)

    def forms(self, viewer: Viewer, game: Game | None, reply: Reply) -> Regions:
        match, entry, state = self.match, viewer.entry, self.state
        can_deal = entry and not match.is_together and viewer.phase != MatchPhase.PLAY
        moves = legal_moves(game, 0) if game and viewer.attempt else ()
        # An old link must not lead a stranger into the next match.
        rematch = not viewer.is_stranger and state.rematch and state.rematch.get_absolute_url()
        controls = draw(
            "matches/controls.html",
            url=self.url,
            moves=tuple(MoveButton(move, move.label, move.shortcut) for move in moves),
            deal=bool(can_deal and not match.closed_at and viewer.number < match.hand_count),
            arrival=None if entry or match.closed_at else self._arrival(viewer, reply),
            host=self.host_button(viewer),
            rematch=rematch,
            is_shut_out=viewer.is_stranger and match.closed_at is not None,
            rejoins=bool(rematch and entry),
            is_old_daily=bool(match.day and match.day != daily.today() and game is None),
        )
        return {
            "controls": controls,
            "host": self._host() if viewer.is_host else empty("host"),
            "members": self._members() if viewer.is_host else empty("members"),
        }

    def host_button(self, viewer: Viewer) -> tuple[str, str, bool] | None:
        """The phase that it ends, its step, and whether the podium comes next."""
        match = self.match
        if not viewer.is_host or self.state.rematch or not (match.is_together or match.closed_at):
            return None
        return match.phase, match.step, match.number == match.hand_count

    def _marks(self, viewer: Viewer, game: Game | None) -> SafeString:
        match, entry = self.match, viewer.entry
        flags = {
            " data-my-turn": match.is_together
            and viewer.attempt
            and game
            and game.turn is not None,
            " data-keep-stream": match.is_together and (entry or viewer.is_host),
            " data-away": match.is_together
            and entry
            and entry.last_acted <= match.number - MISSES_ALLOWED,
        }
        return format_html(
            '<div id="state" hidden data-region data-version="{}" data-round="{}" '
            'data-phase="{}"{}></div>',
            match.version + VERSIONS_A_STEP * viewer.steps,
            viewer.number,
            viewer.phase,
            "".join(flag for flag, is_set in flags.items() if is_set),
        )

    def _clock(self, viewer: Viewer) -> SafeString:
        clock = None if viewer.is_stranger else self.state.clock
        return self._once(("clock", clock), lambda: draw_afresh("tables/clock.html", clock=clock))

    def _banner(self, viewer: Viewer) -> SafeString:
        if viewer.phase not in (MatchPhase.PLAY, MatchPhase.REVEAL):
            return empty("banner")
        count, marks = self.match.hand_count, tuple[str, ...]()
        if viewer.entry:
            stored = viewer.entry.played_hands
            marks = tuple(stored.get(str(n), {}).get("mark") or "" for n in range(1, count + 1))
        return draw("matches/banner.html", number=viewer.number, count=count, marks=marks)

    def _arrival(self, viewer: Viewer, reply: Reply) -> Arrival:
        match, player = self.match, viewer.player
        if match.day:
            why = "" if match.day == daily.today() else daily.NEW_DAY
        else:
            flags = {"is_host": viewer.is_host, "was_removed": viewer.was_removed}
            why = why_cannot_join(match, len(self.state.players), **flags)
        can_be_guest = player.is_guest if player else site_settings().guests_open
        return Arrival(
            why_not=why,
            is_daily=bool(match.day),
            is_host=viewer.is_host,
            is_signed_in=player is not None,
            asks_name=can_be_guest,
            name=reply.typed if reply.typed is not None else player.name if player else "",
        )

    def _arrivals(self, *, with_names: bool = True) -> SafeString:
        return draw_afresh(
            "matches/arrivals.html",
            match=self.match,
            rules=rules_title(read_rules(self.match.rules)),
            with_names=with_names,
            entries=self.state.players[::-1] if with_names else (),
        )

    def _podium(self) -> SafeString:
        steps = ending.podium(list(self.state.standings.values()))
        return draw_afresh("matches/podium.html", steps=steps) if steps else empty("stage")

    def _host(self) -> SafeString:
        match = self.match
        can_set_closing = not match.is_together and match.closed_by != ClosedBy.STAFF
        if match.closed_at and not can_set_closing:
            return empty("host")
        return draw_afresh(
            "matches/host.html",
            url=self.url,
            match=match,
            can_set_closing=can_set_closing,
            zone=timezone.get_current_timezone_name(),
        )

    def _members(self) -> SafeString:
        state = self.state
        members = member_lists(state.entries, state.players) if state.entries else None
        return draw_afresh("rooms/members.html", url=self.url, members=members)


class ScreenDrawing(MatchDrawing):
    """For a projector: the host's one button, and the rest as for a viewer with no entry."""

    def panels(self, viewer: Viewer) -> Regions:
        return self._panels.on_screen(viewer)

    def forms(self, viewer: Viewer, game: Game | None, reply: Reply) -> Regions:
        rematch, next_screen = self.state.rematch, ""
        if rematch and not viewer.is_stranger:
            needs_key = not rematch.is_public and not viewer.is_host
            key = f"?key={screen_key(rematch)}" if needs_key else ""
            next_screen = route("match-screen", rematch.code) + key
        controls = draw(
            "matches/controls.html",
            url=route("match-screen", self.match.code),
            host=self.host_button(viewer),
            rematch=next_screen,
        )
        return {"controls": controls}


def progress_region(match: Match) -> SafeString:
    """Streams also send it by itself, between the changes of phase."""
    is_in_play = match.is_together and match.phase == MatchPhase.PLAY
    return format_html(
        '<p id="progress" class="finished" data-region data-at-once data-number="{}">{}</p>',
        match.number,
        progress_of(match) if is_in_play else "",
    )
