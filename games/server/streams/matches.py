from collections.abc import Collection, Iterator, Mapping

from games.accounts.selectors import BATCH, viewers
from games.common.snapshot import snapshot
from games.matches import clock
from games.matches.drawing import MatchDrawing, ScreenDrawing, progress_region
from games.matches.selectors import load_match
from games.matches.services import note_return
from games.matches.state import MatchState
from games.models import Match, Player
from games.rules.words import using_words
from games.server.streams.identity import Identity
from games.server.streams.source import Pictures


class Matches:
    """A games.server.streams.source.TickingSource: of matches' pages, or of their screens."""

    def __init__(self, *, screens: bool = False) -> None:
        self._screens = screens

    def versions(self, codes: Collection[str]) -> dict[str, int]:
        return {match.code: match.version for match in _matches(codes)}

    def tick(self, codes: Collection[str]) -> dict[str, tuple[int, str]]:
        return {match.code: (match.version, progress_region(match)) for match in _matches(codes)}

    def note_present(self, session_keys: Mapping[str, Collection[str]]) -> None:
        def has_host(match: Match) -> bool:
            here = viewers(session_keys[match.code]).values()
            return any(player and player.pk == match.host_id for player in here)

        missed = filter(clock.misses_host, _matches(session_keys))
        clock.note_hosts(list(filter(has_host, missed)))

    def note_arrival(self, code: str, identity: Identity) -> None:
        if not self._screens:
            player = viewers([identity.session_key]).get(identity.session_key)
            note_return(load_match(code), player)

    def draw(self, code: str, identities: Collection[Identity], state: object) -> Pictures:
        players = {"": None, **viewers({one.session_key for one in identities} - {""})}
        html = {}
        with snapshot():
            state = MatchState(Match.objects.get(code=code))
            entries = {} if self._screens else {one.player_id: one for one in state.entries}
            # Their form to join needs more of a watcher than `viewers` reads.
            watchers = Player.objects.in_bulk({p.pk for p in players.values() if p} - set(entries))
            for words in {one.words for one in identities}:
                with using_words(words):
                    drawing = (ScreenDrawing if self._screens else MatchDrawing)(state)
                    for one in identities:
                        if one.words is words and one.session_key in players:
                            player = players[one.session_key]
                            pk = player.pk if player else 0
                            key = one.screen_key if self._screens else ""
                            viewer = state.viewer(watchers.get(pk, player), entries.get(pk), key)
                            html[one] = drawing.fragment(viewer, one.csrf_token).encode()
            return Pictures(state.match.version, state.rematch is not None, html)


def _matches(codes: Collection[str]) -> Iterator[Match]:
    """The daily hands have no stream."""
    listed = list(codes)
    for start in range(0, len(listed), BATCH):
        found = Match.objects.filter(day=None, code__in=listed[start : start + BATCH])
        yield from found.defer("cards", "rules")
