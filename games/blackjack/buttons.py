"""The controls that a seated blackjack player is offered."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import get_language, pgettext, pgettext_lazy
from django.utils.translation import gettext as _

from games.bank.selectors import LoanOffer, loan_offer
from games.blackjack.state import blackjack_of, rules_mark
from games.models import GameKind, Player, Seat
from games.rules import blackjack
from games.rules.blackjack import Game
from games.rules.hand import Move
from games.rules.money import MIN_BET, plain_dollars
from games.tables import scores
from games.tables.state import TableState
from games.wording.moves import move_key, move_label
from games.wording.numbers import dollars, short_dollars, with_local_marks

CHIPS = (100, 200, 500, 1_000, 2_500, 10_000, 50_000, 100_000)
CHIPS_SHOWN = 5

WHAT_MOVES_DO = {
    Move.DRAW: pgettext_lazy("under a move's button, in two short lines at most", "One more card"),
    Move.HOLD: pgettext_lazy("under a move's button, in two short lines at most", "No more cards"),
    Move.DOUBLE: pgettext_lazy(
        "under a move's button, in two short lines at most", "Twice the bet, one last card"
    ),
    Move.SPLIT: pgettext_lazy(
        "under a move's button, in two short lines at most", "Make your pair into two hands"
    ),
    Move.SURRENDER: pgettext_lazy(
        "under a move's button, in two short lines at most", "Give up, lose half the bet"
    ),
    Move.INSURE: pgettext_lazy(
        "under a move's button, in two short lines at most", "Bet on a dealer 21"
    ),
    Move.DECLINE: pgettext_lazy(
        "under a move's button, in two short lines at most", "No extra bet"
    ),
}


class MoveButton(NamedTuple):
    move: str
    label: str
    shortcut: str

    @property
    def does(self) -> str:
        return str(WHAT_MOVES_DO[Move(self.move)])


class BetBox(NamedTuple):
    suggested: str
    # This and the chips' amounts are for bet.js, and are the same in every language.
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


def move_buttons(moves: Iterable[Move]) -> tuple[MoveButton, ...]:
    return tuple(MoveButton(move, move_label(move), move_key(move)) for move in moves)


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
    insurance = blackjack.cost(game, index, Move.INSURE) if Move.INSURE in offered else 0
    why = ""
    if too_dear := [move for move in blackjack.legal_moves(game, index) if move not in offered]:
        needed = dollars(blackjack.cost(game, index, too_dear[0]))
        why = _out_of_reach(too_dear) % {"cost": needed, "balance": dollars(balance)}
    return Controls(moves=_buttons(get_language(), offered, insurance), out_of_reach=why)


@lru_cache(maxsize=256)
def _buttons(_language: str, offered: tuple[Move, ...], insurance: int) -> tuple[MoveButton, ...]:
    insure = _("Insure for %(amount)s") % {"amount": dollars(insurance)}
    return tuple(
        MoveButton(move, insure if move is Move.INSURE else move_label(move), move_key(move))
        for move in offered
    )


def _out_of_reach(moves: list[Move]) -> str:
    match moves:
        case [Move.INSURE]:
            return _("You cannot insure: that needs %(cost)s, and your balance is %(balance)s.")
        case [Move.DOUBLE]:
            return _("You cannot double: that needs %(cost)s, and your balance is %(balance)s.")
        case [Move.SPLIT]:
            return _("You cannot split: that needs %(cost)s, and your balance is %(balance)s.")
    return _("You cannot double or split: that needs %(cost)s, and your balance is %(balance)s.")


def _bet_box(state: TableState, player: Player, *, joins_round: bool) -> BetBox:
    most = min(player.balance, state.max_bet)
    affordable = [cents for cents in CHIPS if cents <= most]
    chips = [MIN_BET, *affordable[1:][1 - CHIPS_SHOWN :]]
    return BetBox(
        suggested=with_local_marks(_as_typed(min(most, player.last_bet or MIN_BET))),
        most=_as_typed(most),
        limit=short_dollars(most),
        chips=_chips(get_language(), tuple(chips)),
        joins_round=joins_round,
        rules=rules_mark(state),
    )


@lru_cache(maxsize=64)
def _chips(_language: str, amounts: tuple[int, ...]) -> tuple[tuple[str, str], ...]:
    # Translators: a thousand dollars, in four characters at most.
    thousand = pgettext("on a chip", "$1k")
    return tuple(
        (_as_typed(cents), thousand if cents == 100_000 else short_dollars(cents))
        for cents in amounts
    )


def _as_typed(cents: int) -> str:
    return plain_dollars(cents).removesuffix(".00")
