"""Takes a person's name out of what the site's staff have written and kept."""

import re
from collections.abc import Collection, Iterable

from axes.utils import reset as forget_failed_sign_ins
from django.contrib.admin.models import LogEntry
from django.db.models import Q, QuerySet

from games.models import Match, Player, Table, User
from games.models.accounts import FORMER_PLAYER
from games.models.totals import LastAudit

GAP = "…"
REASON = ". Reason: "
_QUOTED_CHAT = re.compile(r'(?<=^Removed their message ").*(?=" from table \d+\. Reason: )')


def names_of(player: Player) -> set[str]:
    """All that they are known to have been called."""
    names = {
        player.name,
        player.public_name,
        # Staff may have renamed them.
        *User.objects.filter(player=player).values_list("username", flat=True),
        *player.match_entries.values_list("name", flat=True),
        *player.table_memberships.values_list("name", flat=True),
        *player.enrolments.values_list("name", flat=True),
        *entries_about(player).values_list("object_repr", flat=True),
    }
    return names - {"", FORMER_PLAYER}


def without_names(text: str, names: Collection[str]) -> str:
    for name in sorted(names, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", GAP, text, flags=re.IGNORECASE)
    return text


def erase_from_staff_records(player: Player) -> None:
    """Call it in a transaction, while the player still has their name and their user."""
    names, about_them = names_of(player), entries_about(player)
    erase_from_log(about_them | _entries_about_their_rooms(player), names)
    about_them.update(object_repr=FORMER_PLAYER)
    # `audit` looks for each of these notes in the log, so both must read the same.
    for row in player.ledger.filter(round_code="").exclude(note=""):
        row.note = without_names(row.note, names)
        row.save(update_fields=["note"])
    for audit in LastAudit.objects.all():
        named, nameless = f"Player {player.pk} ({player.name})", f"Player {player.pk}"
        audit.first_mismatches = [line.replace(named, nameless) for line in audit.first_mismatches]
        audit.save(update_fields=["first_mismatches"])
    for user in User.objects.filter(player=player):
        forget_failed_sign_ins(username=user.name_key[:150])


def erase_from_log(entries: QuerySet[LogEntry], names: Collection[str]) -> None:
    for entry in entries:
        deed, mark, reason = _QUOTED_CHAT.sub(GAP, entry.change_message).partition(REASON)
        entry.change_message = deed + mark + without_names(reason, names)
        entry.save(update_fields=["change_message"])


def entries_about(player: Player) -> QuerySet[LogEntry]:
    return LogEntry.objects.filter(about("player", [player.pk]) | about("user", [player.user_id]))


def _entries_about_their_rooms(player: Player) -> QuerySet[LogEntry]:
    tables = Table.objects.filter(members__player=player).values_list("pk", flat=True)
    matches = Match.objects.filter(Q(host=player) | Q(entries__player=player), day=None)
    rooms = about("table", tables) | about("match", matches.values_list("pk", flat=True))
    return LogEntry.objects.filter(rooms)


def about(model: str, ids: Iterable[object]) -> Q:
    subjects = [str(pk) for pk in ids]
    return Q(content_type__app_label="games", content_type__model=model, object_id__in=subjects)
