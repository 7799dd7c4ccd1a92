from games.models import classes, moderation, reviews, totals, training
from games.models.accounts import Player, SignIn, User
from games.models.bank import LedgerEntry, Loan, Reason
from games.models.history import GameSession, Part, Round
from games.models.join_codes import JoinCode
from games.models.kinds import GameKind
from games.models.matches import Match, MatchEntry
from games.models.site import SiteSettings
from games.models.tables import ChatMessage, Seat, Table, TableMember
