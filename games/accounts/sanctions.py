"""Silences, suspensions and the like: storing one, ending it, and what its player is told."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.accounts import signals
from games.common.errors import Stale
from games.common.transactions import writing
from games.models import Player, SignIn, User
from games.models.moderation import Outcome, Sanction

# A sanction that has ended waits this long for its player to read why it was given.
NOTICE_LIFE = timedelta(days=30)

# For each kind: with an end, and without.
_SENTENCES = {
    Outcome.DELETE: (gettext_lazy("The site's staff have deleted a line that you wrote in chat."),)
    * 2,
    Outcome.RENAME: (
        gettext_lazy(
            "The site's staff have changed your name to {name}. You can choose another after {end}."
        ),
        gettext_lazy("The site's staff have changed your name to {name}."),
    ),
    Outcome.SILENCE: (
        gettext_lazy("The site's staff have turned your chat off until {end}. You can still play."),
        gettext_lazy("The site's staff have turned your chat off for good. You can still play."),
    ),
    Outcome.SUSPEND: (
        gettext_lazy("The site's staff have suspended {name} until {end}. Nothing is lost."),
        gettext_lazy("The site's staff have suspended {name} for good."),
    ),
}


def in_force() -> QuerySet[Sanction]:
    return Sanction.objects.filter(Q(ends_at=None) | Q(ends_at__gt=timezone.now()))


def in_words(sanction: Sanction, *, as_html: bool = False) -> str:
    """As HTML, the end is a <time>, which the page shows by the reader's own clock."""
    player, end = sanction.player, sanction.ends_at
    sentences = [str(_SENTENCES[Outcome(sanction.kind)][end is None])]
    if sanction.kind == Outcome.RENAME and not player.is_guest:
        sentences.append(_("You still sign in with your old name."))
    # Translators: the reason that the staff gave.
    text = " ".join([*sentences, _("Their reason: {reason}")])
    if not as_html:
        return text.format(name=player.name, end=end and time_in_words(end), reason=sanction.reason)
    return format_html(
        text,
        name=format_html('<bdi translate="no">{}</bdi>', player.name),
        end=end
        and format_html('<time datetime="{}">{}</time>', end.isoformat(), time_in_words(end)),
        reason=format_html("<bdi>{}</bdi>", sanction.reason),
    )


def time_in_words(time: datetime) -> str:
    return date_format(timezone.localtime(time), _("j M Y, H:i T"))


def why_barred(player: Player, kind: Outcome) -> str:
    """It is empty unless a sanction of that kind is in force."""
    sanction = in_force().filter(player=player, kind=kind).first()
    return in_words(sanction) if sanction else ""


def why_suspended(user: User, *, as_html: bool = False) -> str:
    """Only for someone who has shown that they are this user, by a password or a cookie."""
    sanction = Sanction.objects.filter(player__user=user, kind=Outcome.SUSPEND).first()
    if sanction is None:
        return _("The site's staff have suspended you. Ask them to lift that.")
    return in_words(sanction, as_html=as_html)


def unread() -> QuerySet[Sanction]:
    waiting = Sanction.objects.filter(is_read=False).exclude(kind=Outcome.SUSPEND)
    return waiting.select_related("player").order_by("pk")


def mark_read(player: Player, number: str) -> None:
    for sanction in player.sanctions.all():
        if str(sanction.pk) == number:
            with writing():
                player.sanctions.filter(pk=sanction.pk).update(is_read=True)


def impose(player: Player, kind: Outcome, reason: str, ends_at: datetime | None) -> None:
    """Call it in a transaction. It replaces one of the same kind, but never shortens a bar."""
    _lock(player)
    if kind in (Outcome.SILENCE, Outcome.SUSPEND):
        longer = Q(ends_at=None) | Q(ends_at__gte=ends_at) if ends_at else Q(ends_at=None)
        if player.sanctions.filter(longer, kind=kind).exists():
            # Only the admin panel shows this, so it stays in English.
            too_short = f"They are already {kind.label.lower()} for at least that long."
            raise Stale(too_short)
    player.sanctions.filter(kind=kind).delete()
    Sanction.objects.create(player=player, kind=kind, reason=reason, ends_at=ends_at)
    if kind == Outcome.SUSPEND:
        User.objects.filter(player=player).update(is_active=False)


def lift(player: Player, kind: str) -> bool:
    """Call it in a transaction. False if there was nothing to lift."""
    _lock(player)
    count = player.sanctions.filter(kind=kind).delete()[0]
    if kind == Outcome.SUSPEND:
        count = User.objects.filter(player=player, is_active=False).update(is_active=True)
        # These were kept only to show the reason. A guest has no other way back in.
        if count and not player.is_guest:
            SignIn.objects.filter(user__player=player).delete()
    return bool(count)


def end_due() -> None:
    now = timezone.now()
    is_done_with = (
        Q(kind__in=[Outcome.SILENCE, Outcome.SUSPEND])
        | Q(is_read=True)
        | Q(ends_at__lt=now - NOTICE_LIFE)
    )
    for sanction in Sanction.objects.filter(is_done_with, ends_at__lte=now):
        with writing():
            _lock(sanction.player)
            # Staff may have just put a longer one in its place.
            if Sanction.objects.filter(pk=sanction.pk).exists():
                lift(sanction.player, sanction.kind)
        signals.sanctions_changed.send(None, player=sanction.player)


def _lock(player: Player) -> None:
    User.objects.select_for_update(no_key=True).filter(pk=player.user_id or 0).first()
