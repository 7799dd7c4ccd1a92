from dataclasses import dataclass

from django.contrib.admin.models import CHANGE, LogEntry
from django.db.models import Model

from games.models import Player, User
from games.rules.errors import Refusal
from games.rules.typed import read_text

# It has to fit a ledger row's note.
MAX_REASON_LENGTH = 200

CHANGE_PLAYERS = "games.change_player"
FORGIVE_LOANS = "games.change_loan"
CLOSE_TABLES = "games.change_table"
END_MATCHES = "games.change_match"
REMOVE_CHAT = "games.delete_chatmessage"
SETTLE_REPORTS = "games.change_report"
DELETE_ACCOUNTS = "games.delete_user"
ARCHIVE_CLASSES = "games.change_classroom"
ERASE_CLASSES = "games.delete_classroom"


def may_manage(staff: User, user: User | None) -> bool:
    """Only a superuser acts on staff, themselves included: on their money or on their account."""
    return staff.is_superuser or not (user and (user.is_staff or user.is_superuser))


def read_reason(text: str) -> str:
    return read_text(text, what="The reason", most=MAX_REASON_LENGTH)


@dataclass
class StaffAction:
    """Who acts, and why. `key` is their form's one-time key, which money needs."""

    by: User
    reason: str
    key: str = ""

    def __post_init__(self) -> None:
        self.reason = read_reason(self.reason)

    def require(self, permission: str, *others_that_do: str) -> None:
        if not (self.by.is_staff and any(map(self.by.has_perm, (permission, *others_that_do)))):
            raise Refusal(f"That needs a staff account with the permission {permission}.")

    def require_power_over(self, player: Player) -> None:
        if not may_manage(self.by, User.objects.filter(player=player).first()):
            raise Refusal("Only a superuser can do that to a member of staff.")

    def log(self, subject: Model, what: str, flag: int = CHANGE) -> None:
        """Call it in the transaction that makes the change."""
        message = f"{what}. Reason: {self.reason}"
        LogEntry.objects.log_actions(self.by.pk, [subject], flag, message)
