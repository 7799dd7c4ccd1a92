"""Suspending and deleting accounts."""

from dataclasses import replace

from django.contrib.admin.models import DELETION

from games.accounts import services as accounts
from games.accounts import signals
from games.accounts.erasing import names_of, without_names
from games.admin.actions.staff_action import (
    CHANGE_PLAYERS,
    DELETE_ACCOUNTS,
    StaffAction,
)
from games.common.errors import Stale
from games.common.transactions import writing
from games.models import Player, User
from games.rules.errors import Refusal


def suspend(action: StaffAction, player: Player) -> None:
    """Ends their streams, and frees their shared seats. Their own hand waits."""
    action.require(CHANGE_PLAYERS)
    user = _account(action, player)
    with writing():
        was_active = User.objects.filter(pk=user.pk, is_active=True).update(is_active=False)
        # A guest has no other way back in.
        if not player.is_guest:
            accounts.end_sign_ins(user)
        if was_active:
            action.log(player, "Suspended")
    # Also on a repeat, which then finishes an interrupted suspension.
    signals.player_suspended.send(None, player=player, is_suspended=True)
    if not was_active:
        raise Stale("They are already suspended.")


def unsuspend(action: StaffAction, player: Player) -> None:
    action.require(CHANGE_PLAYERS)
    user = _account(action, player)
    with writing():
        if not User.objects.filter(pk=user.pk, is_active=False).update(is_active=True):
            raise Stale("They are not suspended.")
        action.log(player, "Lifted the suspension")


def delete_account(action: StaffAction, user: User) -> None:
    action.require(DELETE_ACCOUNTS)
    player = accounts.player_of(user)
    _account(action, player)
    _delete(action, player, f"Deleted the account of player {player.pk}")


def erase_name(action: StaffAction, player: Player) -> None:
    """For a guest who has signed out, and so cannot do it."""
    action.require(DELETE_ACCOUNTS)
    if player.user:
        raise Refusal("They can still sign in. Delete their account instead.")
    _delete(action, player, f"Erased the name of player {player.pk}")


def _delete(action: StaffAction, player: Player, what: str) -> None:
    nameless = replace(action, reason=without_names(action.reason, names_of(player)))
    accounts.delete_account(player)
    player.refresh_from_db()
    with writing():
        nameless.log(player, what, DELETION)


def _account(action: StaffAction, player: Player) -> User:
    user = User.objects.filter(player=player).first()
    if user is None:
        raise Refusal("That account has been deleted.")
    if user == action.by:
        raise Refusal("You cannot do that to your own account here.")
    action.require_power_over(player)
    return user
