from typing import Any

from games.blackjack import dealer, drawing, story
from games.blackjack.controls import controls_at
from games.blackjack.forms import OpenTableForm
from games.blackjack.state import blackjack_of
from games.models import Seat, Table
from games.models.kinds import BLACKJACK_GAMES
from games.rules.ruleset import RULE_SETS
from games.tables.forms import OpeningForm
from games.tables.state import TableState


class Blackjack:
    """Classic and Casino, as a games.tables.game.TableGame."""

    kinds: tuple[str, ...] = BLACKJACK_GAMES
    opening_form: type[OpeningForm] = OpenTableForm

    controls = staticmethod(controls_at)
    advance = staticmethod(dealer.advance)
    time_out = staticmethod(dealer.time_out)
    time_out_label = staticmethod(dealer.time_out_label)
    clock_label = staticmethod(dealer.clock_label)
    parting_words = staticmethod(story.parting_words)
    public_view = staticmethod(drawing.public_view)
    private_view = staticmethod(drawing.private_view)
    page = staticmethod(drawing.page)

    def first_rules(self, kind: str) -> dict[str, Any]:
        return RULE_SETS[kind].to_json()

    def terms(self, table: Table) -> str:
        rounds = f" · {table.round_limit} rounds" if table.round_limit else ""
        return f"{table.game.capitalize()}{rounds} · {table.clock_seconds} s clock"

    def why_cannot_sit(self, state: TableState) -> str:
        return ""

    def sat_down(self, state: TableState, seat: Seat, step: str, seed: str) -> None:
        """Only Deal or Bet joins a round."""

    def own_games(self, state: TableState) -> tuple[()]:
        return ()

    def stake(self, state: TableState, index: int) -> int:
        return blackjack_of(state).seats[index].staked
