"""Matches, as a kind of room. The daily hands have a deadline, but no members and no stream."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager

from django.db.models import Q, QuerySet
from django.utils.translation import override

from games.common.upsert import add_to_totals
from games.matches import flow, phases, regions, services
from games.matches.attempts import keep_earlier
from games.matches.scoring import score_hand
from games.matches.selectors import MISSES_ALLOWED, progress_of
from games.matches.state import MatchState
from games.models import Match, MatchEntry, Player
from games.models.matches import MatchPhase
from games.models.rooms import ClosedBy
from games.rooms.kinds import Identity, RoomKind
from games.rules.errors import Refusal


class Matches(RoomKind[MatchState]):
    state_class = MatchState

    def rooms(self) -> QuerySet[Match]:
        return Match.objects.filter(day=None)

    def rooms_of(self, player: Player) -> QuerySet[Match]:
        return self.rooms().filter(Q(host=player) | Q(pk__in=player.match_entries.values("match")))

    def changing(
        self, code: str, *, is_activity: bool = True
    ) -> AbstractContextManager[MatchState]:
        return flow.changing(code)

    def enter(self, room: Match, player: Player, step: str, seed: str) -> None:
        services.join(room, player)

    def close(self, state: MatchState, by: ClosedBy) -> None:
        phases.end(state.match, by)

    def remove(self, state: MatchState, member: MatchEntry) -> None:
        member.is_removed = True
        if member.player_id == state.match.host_id and state.match.phase == MatchPhase.LOBBY:
            member.delete()

    def let_back(self, state: MatchState, member: MatchEntry) -> None:
        match = state.match
        if why := state.why_full():
            raise Refusal(why)
        member.is_removed = False
        in_play = match.hand_number(member) if match.phase == MatchPhase.PLAY else 0
        for number in match.hands:
            if (attempt := member.attempt(number)) and not attempt.mark and number != in_play:
                # The others' hands were marked without theirs.
                add_to_totals(score_hand(match, member, number))

    def withdraw(self, state: MatchState, player: Player, *, is_suspended: bool) -> None:
        """Their score stands. A match that only they could start ends."""
        match, entry = state.match, state.member_of(player)
        if entry and match.is_together:
            entry.last_acted = -MISSES_ALLOWED
        if match.phase == MatchPhase.LOBBY and entry and not entry.is_removed:
            entry.delete()
        if match.phase == MatchPhase.LOBBY and match.host_id == player.pk:
            phases.end(match)

    def hand_over(self, state: MatchState, guest: Player, account: Player) -> None:
        keep_earlier(state.match, guest, account)

    def fragment(self, state: MatchState, player: Player | None, identity: Identity) -> str:
        state = state.seen_by(player, identity.screen_key)
        entry = None if identity.is_screen else state.member_of(player)
        viewer = state.viewer(player, entry, identity.is_screen, identity.screen_key)
        return regions.fragment(state, viewer, identity.csrf_token)

    def is_finished(self, state: MatchState) -> bool:
        return state.rematch is not None

    def note_return(self, code: str, player: Player) -> None:
        services.note_return(Match.objects.get(code=code), player)

    def progress(self, languages: Mapping[str, Collection[str]]) -> dict[str, dict[str, str]]:
        rendered: dict[str, dict[str, str]] = defaultdict(dict)
        for match in self.rooms().filter(code__in=languages):
            progress = progress_of(match)
            for language in languages[match.code]:
                with override(language):
                    rendered[match.code][language] = regions.progress_region(match, progress)
        return rendered
