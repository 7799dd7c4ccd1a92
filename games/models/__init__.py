from games.models import audit, classes, course, moderation, reviews, totals, training
from games.models.accounts import Player, SignIn, User
from games.models.bank import LedgerEntry, Loan, Reason
from games.models.history import GameSession, Part, Round
from games.models.join_codes import JoinCode
from games.models.kinds import GameKind
from games.models.matches import Match, MatchEntry
from games.models.site import SiteSettings
from games.models.tables import ChatMessage, Seat, Table, TableMember

__all__ = [
    "ChatMessage",
    "GameKind",
    "GameSession",
    "JoinCode",
    "LedgerEntry",
    "Loan",
    "Match",
    "MatchEntry",
    "Part",
    "Player",
    "Reason",
    "Round",
    "Seat",
    "SignIn",
    "SiteSettings",
    "Table",
    "TableMember",
    "User",
    "audit",
    "classes",
    "course",
    "moderation",
    "reviews",
    "totals",
    "training",
]
