from collections.abc import Collection, Mapping

from games.accounts.selectors import BATCH, viewers
from games.common.snapshot import snapshot
from games.models import Table
from games.rules.words import Words, using_words
from games.server.streams.identity import Identity
from games.server.streams.source import Pictures
from games.tables.drawing import TableDrawing
from games.tables.presence import hosts_not_seen_lately, note_hosts
from games.tables.state import TableKey, TableState, load_table


class SharedTables:
    """A games.server.streams.source.Source."""

    def versions(self, codes: Collection[str]) -> dict[str, int]:
        listed, versions = list(codes), {}
        for start in range(0, len(listed), BATCH):
            tables = Table.objects.filter(owner=None, code__in=listed[start : start + BATCH])
            versions.update(dict(tables.values_list("code", "version")))
        return versions

    def note_present(self, session_keys: Mapping[str, Collection[str]]) -> None:
        listed = list(session_keys)
        for start in range(0, len(listed), BATCH):
            hosts = hosts_not_seen_lately(listed[start : start + BATCH])
            found = viewers({key for code in hosts for key in session_keys[code]})
            ids = {key: player.pk for key, player in found.items() if player}
            if here := [code for code in hosts if hosts[code] in map(ids.get, session_keys[code])]:
                note_hosts(here)

    def note_arrival(self, code: str, identity: Identity) -> None:
        """A seat is kept by playing, not by watching."""

    def draw(self, code: str, identities: Collection[Identity], state: object) -> Pictures:
        if not isinstance(state, TableState):
            with snapshot():
                state = load_table(TableKey(code))
        players = {"": None, **viewers({one.session_key for one in identities} - {""})}
        html = {}
        drawings: dict[tuple[Words, bool], TableDrawing] = {}
        for one in identities:
            if one.session_key in players:
                player = players[one.session_key]
                seen = state.seen_by(player, one.screen_key)
                if (alike := (one.words, seen.hides_names)) not in drawings:
                    drawings[alike] = TableDrawing(seen)
                with using_words(one.words):
                    html[one] = drawings[alike].fragment(player, one.csrf_token)
        return Pictures(state.table.version, state.table.closed_at is not None, html)
