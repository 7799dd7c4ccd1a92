"""The controls that a seated blackjack player is offered."""

from typing import NamedTuple

from games.bank.selectors import LoanOffer, loan_offer
from games.blackjack.state import blackjack_of, rules_mark
from games.models import GameKind, Player, Seat
from games.rules import blackjack
from games.rules.blackjack import Game
from games.rules.hand import Move
from games.rules.money import MIN_BET, dollars, plain_dollars, short_dollars
from games.tables import scores
from games.tables.state import TableState

CHIPS = (100, 200, 500, 1_000, 2_500, 10_000, 50_000, 100_000)
CHIPS_SHOWN = 5

# Each is printed on its move's button, in two short lines at most.
WHAT_MOVES_DO = {
    Move.DRAW: "One more card",
    Move.HOLD: "No more cards",
    Move.DOUBLE: "Twice the bet, one last card",
    Move.SPLIT: "Make your pair into two hands",
    Move.SURRENDER: "Give up, lose half the bet",
    Move.INSURE: "Bet on a dealer 21",
    Move.DECLINE: "No extra bet",
}


class MoveButton(NamedTuple):
    move: str
    label: str
    shortcut: str

    @property
    def does(self) -> str:
        return WHAT_MOVES_DO[Move(self.move)]


class BetBox(NamedTuple):
    suggested: str
    most: str
    limit: str
    # Each chip's amount and label.
    chips: tuple[tuple[str, str], ...]
    joins_round: bool
    # Names the rules that the player is shown.
    rules: str


class Controls(NamedTuple):
    can_deal: bool = False
    can_rematch: bool = False
    bet: BetBox | None = None
    moves: tuple[MoveButton, ...] = ()
    out_of_reach: str = ""
    loan: LoanOffer | None = None

    @property
    def is_choosing(self) -> bool:
        """Whether there is a choice about cards that the coach could advise on."""
        return bool(self.moves or (self.bet and not self.bet.joins_round))


def controls_of(state: TableState, seat: Seat) -> Controls:
    player, index = seat.player, state.index_of(seat)
    can_join = state.live is None and not seat.seed
    must_bet = index is not None and blackjack_of(state).seats[index].bet is None
    if scores.is_over(state):
        return Controls(can_rematch=True)
    if player.balance < MIN_BET and not state.stake_of(seat):
        return Controls(loan=loan_offer(player))
    if must_bet or (can_join and state.table.game == GameKind.CASINO):
        return Controls(bet=_bet_box(state, player, joins_round=can_join))
    if index is None:
        return Controls(can_deal=can_join)
    return _moves(blackjack_of(state), index, player.balance)


def is_first_hand(state: TableState, seat: Seat) -> bool:
    """Whether the player has yet to finish a hand at this table."""
    if not state.table.is_shared:
        return state.round_number == 1
    has_just_sat_out = state.last and state.last.index_of(seat.pk) is not None
    return not (state.members[seat.player_id].rounds or has_just_sat_out)


def _moves(game: Game, index: int, balance: int) -> Controls:
    offered = blackjack.affordable_moves(game, index, balance)
    buttons = []
    for move in offered:
        label = move.label
        if move is Move.INSURE:
            label += f" for {dollars(blackjack.cost(game, index, move))}"
        buttons.append(MoveButton(move, label, move.shortcut))
    why = ""
    if too_dear := [move for move in blackjack.legal_moves(game, index) if move not in offered]:
        names = " or ".join(move.label.lower() for move in too_dear)
        needed = dollars(blackjack.cost(game, index, too_dear[0]))
        why = f"You cannot {names}: that needs {needed}, and your balance is {dollars(balance)}."
    return Controls(moves=tuple(buttons), out_of_reach=why)


def _bet_box(state: TableState, player: Player, *, joins_round: bool) -> BetBox:
    most = min(player.balance, state.max_bet)
    affordable = [cents for cents in CHIPS if cents <= most]
    chips = [MIN_BET, *affordable[1:][1 - CHIPS_SHOWN :]]
    return BetBox(
        suggested=_as_typed(min(most, player.last_bet or MIN_BET)),
        most=_as_typed(most),
        limit=short_dollars(most),
        chips=tuple(
            (_as_typed(cents), short_dollars(cents).replace(",000", "k")) for cents in chips
        ),
        joins_round=joins_round,
        rules=rules_mark(state),
    )


def _as_typed(cents: int) -> str:
    return plain_dollars(cents).removesuffix(".00")
