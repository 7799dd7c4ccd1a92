"""Suspending, silencing, renaming and deleting people."""

from dataclasses import replace
from datetime import timedelta

from django.contrib.admin.models import DELETION
from django.utils import timezone

from games.accounts import sanctions, signals
from games.accounts import services as accounts
from games.accounts.erasing import names_of, without_names
from games.admin.actions.staff_action import (
    CHANGE_PLAYERS,
    DELETE_ACCOUNTS,
    SETTLE_REPORTS,
    StaffAction,
)
from games.common.errors import Stale
from games.common.transactions import lock_player, writing
from games.models import Player, User
from games.models.moderation import Outcome, Sanction
from games.rooms.names import suggested_name
from games.rules.errors import Refusal


def suspend(action: StaffAction, player: Player, length: timedelta | None = None) -> None:
    """Ends their streams, and frees their shared seats. Their own hand waits."""
    action.require(CHANGE_PLAYERS, SETTLE_REPORTS)
    _account(action, player)
    try:
        with writing():
            _impose(action, player, Outcome.SUSPEND, length)
    except Stale:
        # A repeat finishes an interrupted suspension.
        signals.player_suspended.send(None, player=player, is_suspended=True)
        raise
    signals.player_suspended.send(None, player=player, is_suspended=True)
    signals.sanctions_changed.send(None, player=player)


def unsuspend(action: StaffAction, player: Player) -> None:
    action.require(CHANGE_PLAYERS, SETTLE_REPORTS)
    _account(action, player)
    with writing():
        if not sanctions.lift(player, Outcome.SUSPEND):
            raise Stale("They are not suspended.")
        action.log(player, "Lifted the suspension")


def silence(action: StaffAction, player: Player, length: timedelta | None) -> None:
    action.require(SETTLE_REPORTS)
    _account(action, player)
    with writing():
        _impose(action, player, Outcome.SILENCE, length)
    signals.sanctions_changed.send(None, player=player)


def rename(
    action: StaffAction, player: Player, length: timedelta | None, *, reported_name: str
) -> None:
    """An account signs in as before. The new name has spaces, so no account can take it."""
    action.require(SETTLE_REPORTS)
    if player.user:
        _account(action, player)
    with writing():
        if player.user:
            _impose(action, player, Outcome.RENAME, length if player.is_guest else None)
        else:
            action.log(player, "Renamed")
        _set_name(player, f"{suggested_name()} {player.pk}")
    signals.renamed_by_staff.send(None, player=player, reported_name=reported_name)
    signals.sanctions_changed.send(None, player=player)


def lift(action: StaffAction, sanction: Sanction) -> None:
    action.require(SETTLE_REPORTS)
    player = sanction.player
    if sanction.kind == Outcome.SUSPEND:
        unsuspend(action, player)
        return
    user = _account(action, player)
    gets_name_back = sanction.kind == Outcome.RENAME and not player.is_guest
    with writing():
        if not sanctions.lift(player, sanction.kind):
            raise Stale("That has already ended.")
        action.log(player, f"Lifted the sanction: {sanction.get_kind_display()}")
        if gets_name_back:
            _set_name(player, user.username)
    if gets_name_back:
        signals.renamed_by_staff.send(None, player=player)
    signals.sanctions_changed.send(None, player=player)


def _impose(action: StaffAction, player: Player, kind: Outcome, length: timedelta | None) -> None:
    end = timezone.now() + length if length else None
    sanctions.impose(player, kind, action.reason, end)
    action.log(player, f"{kind.label} until {sanctions.time_in_words(end)}" if end else kind.label)


def _set_name(player: Player, name: str) -> None:
    lock_player(player)
    if not player.name:
        raise Refusal("They have deleted their data.")
    player.name = name
    player.save(update_fields=["name"])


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
