"""Draws one moment at a table: for its page, in answer to a move, or for its streams."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import count
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe

from games.common.regions import Regions, as_pattern, draw, draw_afresh, draw_around, with_tokens
from games.common.site import site_settings
from games.models import Player, Seat
from games.models.tokens import new_code
from games.rooms.names import suggested_name
from games.rules import shuffle
from games.rules.words import Words, words
from games.tables import pictures
from games.tables.pictures import NO_REPLY, ChatLine, Reply, Viewer, Wallet, viewer_of
from games.tables.seating import why_cannot_chat
from games.tables.state import TableState
from games.tables.story import own_story, timed_out_story

KEPT_ROUNDS = 64


class _Private(NamedTuple):
    """One viewer's own regions, ready for their tokens."""

    names: tuple[str, ...]
    pattern: bytes
    step: str


class TableDrawing:
    """The public regions are drawn once, and the rest once for all viewers who are alike."""

    def __init__(self, state: TableState, *, with_chat: bool = True) -> None:
        """`with_chat` covers the host's panel too. A move's answer leaves both to the stream."""
        self._state, self._with_chat = state, with_chat and state.table.is_shared
        self._for_viewer: dict[tuple[Viewer, Reply | None], _Private] = {}
        self._public_but: dict[tuple[str, ...], bytes] = {}
        self._nickname = suggested_name()
        self._key, self._keys_given = new_code(), count()

    def viewer(self, player: Player | None, reply: Reply | None) -> Viewer:
        typed = reply and reply.typed("nickname")
        return viewer_of(self._state, player, self._nickname if typed is None else typed)

    def fragment(self, player: Player | None, csrf_token: str, reply: Reply | None = None) -> bytes:
        """The whole table. A push has no `reply`, and leaves the viewer's notices alone."""
        if seat := self._state.seat_of(player):
            # The seat's copy has the balance after the move.
            player = seat.player
            private = self._for_seat(seat, player, reply)
        else:
            private = self._for_watcher(player, reply)
        wallet = _wallet(player.balance, player.debt) if player else b""
        own = self._with_tokens(private.pattern, private.step, csrf_token)
        return b"".join((wallet, own, self._public_without(private.names)))

    def regions(self, viewer: Viewer, csrf_token: str, reply: Reply, special: Regions) -> Regions:
        """For a page to lay out."""
        drawn = (self._public | self._private(viewer, reply) | special).items()
        step = self._step(viewer)
        return {
            name: mark_safe(self._with_tokens(as_pattern(one), step, csrf_token).decode())
            for name, one in drawn
        }

    def _for_seat(self, seat: Seat, player: Player, reply: Reply | None) -> _Private:
        """Nobody is like a seated player, but one may be as they were at the last push."""
        state, index = self._state, self._state.index_of(seat)
        is_special = reply or seat.is_leaving or seat.player_id == state.table.host_id
        if index is None or is_special or not self._own_games:
            return self._joined(self.viewer(player, reply), reply)
        has_chat, name = "chat" in self._public, state.names[player.pk]
        standing = why_cannot_chat(state, player), seat.rounds_missed, has_chat, name
        moment, pushed = (self._own_games[index], standing), self._last_pushed
        if index not in pushed or pushed[index][0] != moment:
            pushed[index] = moment, self._joined(self.viewer(player, reply), reply)
        return pushed[index][1]

    def _for_watcher(self, player: Player | None, reply: Reply | None) -> _Private:
        viewer = self.viewer(player, reply)
        if (private := self._for_viewer.get((viewer, reply))) is None:
            private = self._for_viewer[viewer, reply] = self._joined(viewer, reply)
        return private

    def _joined(self, viewer: Viewer, reply: Reply | None) -> _Private:
        regions = self._private(viewer, reply)
        return _Private(tuple(regions), as_pattern("".join(regions.values())), self._step(viewer))

    def _step(self, viewer: Viewer) -> str:
        return self._state.step_of(viewer.seat) if viewer.seat else ""

    def _with_tokens(self, pattern: bytes, step: str, csrf_token: str) -> bytes:
        key = f"{self._key}{next(self._keys_given)}"
        return with_tokens(pattern, csrf_token, step, key, self._state.table.version)

    def _public_without(self, names: tuple[str, ...]) -> bytes:
        if names not in self._public_but:
            kept = (html for name, html in self._public.items() if name not in names)
            self._public_but[names] = "".join(kept).encode()
        return self._public_but[names]

    def _private(self, viewer: Viewer, reply: Reply | None) -> Regions:
        state, table = self._state, self._state.table
        private = state.game.private_view(state, viewer, reply or NO_REPLY)
        last_round = state.last.code if state.last else ""
        seat = None if viewer.arrival else viewer.seat
        can_leave = seat and (table.is_shared or (seat.session_id and not state.live))
        regions = {
            "state": draw_around(
                {"round": state.round_code, "last_round": last_round},
                "tables/state.html",
                phase=pictures.phase_of(state),
                seat=str(seat.pk) if seat else "",
                played=self._seat_played_in(viewer),
                is_new=viewer.is_host and not table.rounds_started and len(state.seats) < 2,
                is_my_turn=private.is_my_turn and table.is_shared,
                keeps_stream=table.is_shared and bool(seat or viewer.is_host),
            ),
            "links": draw_around(
                pictures.round_links(last_round),
                "tables/links.html",
                url=state.url,
                seat_id=str(seat.pk) if seat and can_leave else "",
            ),
            **private.regions,
        }
        if table.is_shared:
            lines = timed_out_story(state, viewer), own_story(state, viewer), *private.story
            regions["story"] = draw("tables/story.html", lines=tuple(filter(None, lines)))
        if viewer.member:
            name = str(viewer.member)
            regions["playing_as"] = draw("rooms/playing_as.html", name=name, url=state.url)
        if self._with_chat:
            regions |= self._chat_and_host(viewer, reply or NO_REPLY)
        if reply is not None:
            is_chat = reply.control == "say" and "chat" in self._public
            error = "" if is_chat else reply.error
            regions["notice"] = draw("common/notice.html", error=error, notice=reply.notice)
            if "chat" in self._public:
                chat_error = reply.error if is_chat else ""
                regions["chat_notice"] = draw("tables/chat_notice.html", error=chat_error)
        return regions

    def _seat_played_in(self, viewer: Viewer) -> str:
        last = self._state.last
        return (
            ""
            if last is None or viewer.deal_index is None
            else str(last.entrants[viewer.deal_index].seat_id)
        )

    @cached_property
    def _own_games(self) -> Sequence[object]:
        return self._state.game.own_games(self._state) if self._state.live else ()

    @cached_property
    def _last_pushed(self) -> dict[int, tuple[object, _Private]]:
        return _last_pushed(self._state.round_code, words())

    @cached_property
    def _chat_lines(self) -> tuple[ChatLine, ...]:
        is_shown = site_settings().chat_open and not self._state.hides_names
        return pictures.chat_lines(self._state) if is_shown else ()

    @cached_property
    def _public(self) -> Regions:
        state, table = self._state, self._state.table
        seed = state.live.log.server_seed if state.live else table.next_seed
        regions = state.game.public_view(state)
        regions["commitment"] = draw_around(
            {"commitment": shuffle.commitment(seed), "round_number": str(state.round_number)},
            "tables/commitment.html",
        )
        if table.is_shared:
            regions["facts"] = draw("tables/facts.html", facts=pictures.facts_of(state))
            regions["clock"] = draw_afresh("tables/clock.html", clock=pictures.clock_picture(state))
        if self._with_chat:
            regions["host"] = draw("tables/host.html")
            regions["members"] = draw("rooms/members.html")
        if self._with_chat and site_settings().chat_open:
            regions["chat"] = _chat(self._chat_lines)
        return regions

    def _chat_and_host(self, viewer: Viewer, reply: Reply) -> Regions:
        state = self._state
        regions = {}
        is_open = state.table.closed_at is None
        if viewer.is_host and is_open:
            regions["host"] = draw(
                "tables/host.html", url=state.url, host=pictures.host_picture(state)
            )
        if viewer.is_host:
            regions["members"] = draw(
                "rooms/members.html",
                url=state.url,
                members=pictures.members_picture(state) if len(state.members) > 1 else None,
                speakers=pictures.speakers(state, self._chat_lines) if is_open else (),
            )
        if "chat" in self._public:
            regions["chat_form"] = draw(
                "tables/chat_form.html",
                url=state.url,
                is_signed_in=viewer.is_signed_in,
                offers_guest=bool(
                    viewer.arrival
                    and viewer.arrival.takes_guests
                    and not viewer.arrival.why_cannot_sit
                ),
                why_cannot_chat=viewer.why_cannot_chat,
                typed=reply.typed("text"),
            )
        return regions


@lru_cache(maxsize=KEPT_ROUNDS)
def _last_pushed(_round_code: str, _words: Words) -> dict[int, tuple[object, _Private]]:
    """By index in the round: all that a drawing follows from, and the drawing."""
    return {}


@lru_cache(maxsize=1024)
def _wallet(balance: int, debt: int) -> bytes:
    """Kept as bytes, since every push asks for every viewer's."""
    return draw_afresh("common/wallet.html", player=Wallet(balance, debt)).encode()


@lru_cache(maxsize=256)
def _chat(lines: tuple[ChatLine, ...]) -> SafeString:
    """Kept apart from the other drawings, and fewer of them, as one can be 30 KB."""
    return draw_afresh("tables/chat_lines.html", lines=lines)
