import re
import secrets

from django.contrib.admin.models import LogEntry
from django.db import IntegrityError, connection

from games.accounts import invitations, sanctions, signals
from games.accounts.erasing import erase_from_staff_records
from games.bank import ledger
from games.common.names import NAME_TAKEN, read_name, refuse_taken
from games.common.site import site_settings
from games.common.transactions import lock_player, writing
from games.models import Player, Reason, User
from games.models.accounts import look_alike_key
from games.models.moderation import Outcome, Sanction
from games.models.tokens import new_code
from games.rules.errors import Refusal


def player_of(user: User) -> Player:
    """A user made by `createsuperuser` gets a bankroll when they first sign in."""
    try:
        return user.player
    except Player.DoesNotExist:
        with writing():
            User.objects.select_for_update().get(pk=user.pk)
            user.player = Player.objects.filter(user=user).first() or _new_player(user)
        return user.player


def create_guest(nickname: str = "") -> User:
    """With no nickname typed, the guest gets a numbered one."""
    if not site_settings().guests_open:
        raise Refusal("This site does not take guests. Please sign in.")
    # A name is stored and shown to everyone alike, so it is not translated.
    name = read_name(nickname) if nickname.strip() else f"Guest {1000 + secrets.randbelow(9000)}"
    with writing():
        # No account's name can hold a colon.
        user = User.objects.create_user(f"guest:{new_code()}")
        _new_player(user, name=name, is_guest=True)
    return user


def create_pupil(made_up_name: str) -> Player:
    """Call it in a transaction."""
    user = User.objects.create_user(f"pupil:{new_code()}")
    return _new_player(user, name=made_up_name, is_pupil=True, is_listed=False)


def is_unnamed(guest: Player) -> bool:
    """Nobody can choose a name like this."""
    return bool(re.fullmatch(r"Guest \d+", guest.name))


def sign_up(user: User, invitation: str = "") -> None:
    """Saves a new user, or a guest's with its new name and password."""
    try:
        with writing():
            invitations.admit(invitation)
            _claim(user.username)
            user.save()
            was_guest = Player.objects.filter(user=user).update(name=user.username, is_guest=False)
            if not was_guest:
                _new_player(user)
            # They have a name of their own choosing again.
            Sanction.objects.filter(player__user=user, kind=Outcome.RENAME).delete()
    except IntegrityError:
        raise Refusal(NAME_TAKEN) from None
    if was_guest:
        signals.guest_renamed.send(None, player=Player.objects.get(user=user))


def _claim(name: str) -> None:
    """Of two look-alikes that sign up at once, one is refused. SQLite has one writer anyway."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [look_alike_key(name)])
    refuse_taken(name, for_account=True)


def rename_guest(player: Player, text: str) -> None:
    if reason := sanctions.why_barred(player, Outcome.RENAME):
        raise Refusal(reason)
    # The name they have may be one that nobody could choose now, such as "Guest 1234".
    nickname = text if text == player.name else read_name(text)
    with writing():
        if not Player.objects.filter(pk=player.pk, is_guest=True).update(name=nickname):
            raise Refusal("Only a guest has a nickname to change.")
        player.sanctions.filter(kind=Outcome.RENAME).delete()
    player.name = nickname
    signals.guest_renamed.send(None, player=player)


def change_email(player: Player, address: str) -> None:
    with writing():
        User.objects.filter(player=player).update(email=User.objects.normalize_email(address))


def end_sign_ins(user: User, *, keep: str | None = None) -> None:
    """Signs the user out everywhere, which also ends their streams."""
    with writing():
        user.sign_ins.exclude(session_key=keep or "").delete()


def retire_guest(guest: Player) -> None:
    """Ends a guest's sign-in for good. Their results keep their name."""
    signals.player_leaving.send(None, player=guest)
    with writing():
        User.objects.filter(player=guest, player__is_guest=True).delete()


def bring_guest_along(guest: Player, account: Player) -> None:
    """Everything but the bankroll and its history, as moving those would make money."""
    with writing():
        Player.objects.filter(pk=guest.pk).update(became=account)
    signals.guest_signed_in.send(None, guest=guest, account=account)
    retire_guest(guest)


def delete_account(player: Player) -> None:
    """Settles open hands, removes the user and their chat, and erases their name everywhere."""
    # Django would delete the user's log entries with the user.
    if LogEntry.objects.filter(user__player=player).exists():
        raise Refusal(
            "This account's admin actions are in the log, which must keep its names. "
            "It can be suspended instead."
        )
    for guest in player.former_guests.all():
        delete_account(guest)
    signals.player_leaving.send(None, player=player)
    with writing():
        erase_from_staff_records(player)
    signals.data_deleted.send(None, player=player)
    with writing():
        lock_player(player)
        Player.objects.filter(pk=player.pk).update(name="")
        User.objects.filter(player=player).delete()


def _new_player(user: User, name: str = "", **fields: bool) -> Player:
    player = Player.objects.create(user=user, name=name or user.username, **fields)
    opening = site_settings().starting_balance
    ledger.post(player, Reason.OPENING, opening, key=f"opening:{player.pk}")
    return player
