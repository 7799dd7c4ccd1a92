"""A lasting shoe, as everyone at the table sees it: its depth, its shuffles and its count."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.blackjack.state import blackjack_of, rules_mark, tray_of
from games.coach.count import HI_LO, SYSTEMS, CountSystem, true_count
from games.common.regions import Regions, render_region
from games.models import Player
from games.rules.cards import DECK, Card, points
from games.rules.lasting_shoe import needs_new_shoe
from games.rules.ruleset import Rules
from games.tables.state import TableState
from games.wording.numbers import signed_count


class ShoeContext(NamedTuple):
    size: int
    in_tray: int
    in_shoe: int

    @property
    def decks_in_tray(self) -> float:
        return self.in_tray / len(DECK)


class CountContext(NamedTuple):
    title: str
    running: str
    true: str
    decks_unseen: float


def shoe_regions(state: TableState, rules: Rules, system: CountSystem = HI_LO) -> Regions:
    """They are empty unless the shoe lasts."""
    shoe, count, news = None, None, ""
    if rules.penetration:
        if state.live:
            game = blackjack_of(state)
            tray, dealt, face_up = list(game.shoe.discards), game.dealt, game.visible_cards
        else:
            tray, dealt, face_up = tray_of(state), 0, []
        size, news = rules.shoe_size, _news(state, rules, tray)
        left = size - len(tray) - dealt
        # Cards that run out are followed by a full shoe.
        shoe = ShoeContext(size, min(len(tray), size), left if left >= 0 else size + left)
        if state.table.hints_allowed:
            count = _count([*tray, *face_up], size, system)
    return {
        "shoe": render_region("blackjack/shoe.html", shoe=shoe),
        "count": render_region("blackjack/count.html", count=count, is_lasting=shoe is not None),
        "edge": _edge_region(state, rules),
        "shuffle": render_region("blackjack/shuffle.html", news=news),
    }


def _count(seen: list[Card], size: int, system: CountSystem) -> CountContext:
    running, unseen = system.running_count(map(points, seen)), size - len(seen) % size
    true = true_count(running, unseen)
    return CountContext(system.title, signed_count(running), signed_count(true), unseen / len(DECK))


def _news(state: TableState, rules: Rules, tray: list[Card]) -> str:
    """A counter must hear of a shuffle before betting."""
    if state.table.closed_at:
        return ""
    if not tray:
        return _("A new shoe, freshly shuffled.")
    if state.live:
        has_run_out = len(tray) + blackjack_of(state).dealt > rules.shoe_size
        return _("The cards ran out, so a full shoe follows.") if has_run_out else ""
    fewest = 1 + len(state.computers.seated)
    for seats in range(1, max(len(state.seats), 1) + len(state.computers.seated) + 1):
        if needs_new_shoe(rules, len(tray), seats):
            if seats <= fewest:
                return _("Shuffle: the next round starts a new shoe.")
            sentence = _("Shuffle: the next round starts a new shoe if %(players)s or more play.")
            return sentence % {"players": seats}
    return ""


def offers_edge(state: TableState, rules: Rules) -> bool:
    return bool(rules.penetration) and state.table.hints_allowed and not state.table.closed_at


def _edge_region(state: TableState, rules: Rules) -> SafeString:
    """The browser asks for the next round's edge from here, so that no move waits for it."""
    if not offers_edge(state, rules):
        return render_region("blackjack/edge.html")
    if state.live:
        return render_region("blackjack/edge.html", is_in_round=True)
    table = state.table
    url = reverse("table-edge", args=[table.code]) if table.is_shared else reverse("casino-edge")
    # A new mark makes the browser replace the last answer, and ask again.
    mark = f"{table.rounds_started}.{rules_mark(state)}"
    return render_region("blackjack/edge.html", url=url, mark=mark)


def system_of(player: Player | None) -> CountSystem:
    """The count that a player has chosen."""
    return SYSTEMS[player.count_system] if player else HI_LO
