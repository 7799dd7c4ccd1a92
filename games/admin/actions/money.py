"""Corrections to bankrolls. Each is a new ledger row, whose note is the reason."""

from games.admin.actions.staff_action import CHANGE_PLAYERS, FORGIVE_LOANS, StaffAction
from games.bank import ledger
from games.bank.selectors import table_with_stake
from games.bank.services import reset_to
from games.common.errors import Stale
from games.common.site import site_settings
from games.common.transactions import one_time_key
from games.models import Loan, Player, Reason, Table
from games.models.tables import Departure
from games.rules.errors import Refusal
from games.rules.money import HIGHEST_LIMIT, dollars, signed_dollars
from games.rules.round_log import Actor
from games.tables import flow, seats
from games.tables import services as tables
from games.tables.state import TableKey


def check_adjustment(cents: int) -> None:
    if not 0 < abs(cents) <= HIGHEST_LIMIT:
        raise Refusal(f"An adjustment is from $0.01 to {dollars(HIGHEST_LIMIT)}, either way.")


def adjust_balance(action: StaffAction, player: Player, cents: int) -> None:
    action.require(CHANGE_PLAYERS)
    action.require_power_over(player)
    check_adjustment(cents)
    with ledger.once("adjust", player, action.key) as key:
        ledger.post(player, Reason.ADJUSTMENT, cents, key=key, note=action.reason)
        change = f"by {signed_dollars(cents)} to {dollars(player.balance)}"
        action.log(player, f"Adjusted the balance {change}")
    tables.refresh_for(player)


def forgive_loan(action: StaffAction, loan: Loan) -> None:
    action.require(FORGIVE_LOANS)
    player = loan.player
    action.require_power_over(player)
    with ledger.once(f"forgive:{loan.pk}", player, action.key) as key:
        loan.refresh_from_db(fields=["repaid", "forgiven"])
        if not (owed := loan.outstanding):
            raise Stale("Nothing is owed on that loan.")
        ledger.post(player, Reason.FORGIVEN, 0, debt_change=-owed, key=key, note=action.reason)
        loan.forgiven += owed
        loan.save(update_fields=["forgiven"])
        action.log(player, f"Forgave {dollars(owed)} of loan {loan.pk}")
    tables.refresh_for(player)


def clear_stakes(action: StaffAction, player: Player) -> None:
    """Holds the player's open hands, so that no old stake pays into a reset bankroll.

    To reset several players, call this for all of them first: they may share a round.
    """
    action.require(CHANGE_PLAYERS)
    action.require_power_over(player)
    ledger.refuse_repeat(one_time_key("reset", player, action.key))
    for table in Table.objects.filter(seats__player=player):
        with flow.changing(TableKey.of(table)) as state:
            seat = state.seat_of(player)
            if seat is None or seat.is_leaving or not state.stake_of(seat):
                continue
            if state.table.is_shared:
                seats.vacate(state, seat, Departure.STAFF)
            else:
                while state.live:
                    flow.time_out(state, Actor.HOST)
            action.log(player, f"Ended their play at table {state.table.pk}, for a reset")


def reset_bankroll(action: StaffAction, player: Player) -> None:
    """Back to the starting balance, with no debt. Call `clear_stakes` first."""
    action.require(CHANGE_PLAYERS)
    action.require_power_over(player)
    start = site_settings().starting_balance
    with ledger.once("reset", player, action.key) as key:
        if table := table_with_stake(player):
            raise Refusal(
                f"They have a stake in a round still in play at table {table.pk} ({table}). "
                "Reset them when it is over, or close that table first."
            )
        before = f"{dollars(player.balance)} with a debt of {dollars(player.debt)}"
        reset_to(player, start, Reason.RESET, key=key, note=action.reason)
        action.log(player, f"Reset the bankroll to {dollars(start)}, from {before}")
    tables.refresh_for(player)
