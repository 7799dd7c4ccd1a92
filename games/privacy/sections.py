"""What a player's export holds. A field is left out until it is named here.

Name none that holds a secret, or that tells of someone else.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from axes.models import AccessAttempt
from django.contrib.admin.models import LogEntry
from django.db.models import Model, Q

from games.accounts.erasing import REASON, entries_about
from games.guess.lines import exchange_in_words
from games.guess.state import read_exchanges
from games.models import (
    ChatMessage,
    GameSession,
    LedgerEntry,
    Loan,
    Match,
    MatchEntry,
    Part,
    Player,
    Seat,
    SignIn,
    Table,
    TableMember,
    User,
    classes,
    moderation,
    reviews,
    totals,
    training,
)
from games.models.bank import note_in_words
from games.wording.cards import decision_name

Row = dict[str, Any]

# It is small, as one race can have 10,000 actions.
ROWS_AT_ONCE = 50


class Section(NamedTuple):
    model: type[Model]
    # Lookups for `values`, with spaces between. In the file, each "__" becomes "_".
    fields: str
    # The lookup that leads to the player, or a function that picks one player's rows.
    whose: str | Callable[[Player], Q] = "player"
    # It cuts a row that is shared with others down to the player's own part.
    trim: Callable[[Row], Row] = dict

    def rows(self, players: list[Player]) -> Iterator[Row]:
        for player in players:
            own = self.whose(player) if callable(self.whose) else Q(**{self.whose: player.pk})
            rows = self.model._default_manager.filter(own).order_by("pk")
            for row in rows.values(*self.fields.split()).iterator(ROWS_AT_ONCE):
                named = {key.replace("__", "_"): value for key, value in row.items()}
                yield {"player": player.pk, **self.trim(named)}


def _own_part(row: Row) -> Row:
    seat, result = row["seat"], row.pop("round_result")
    # A computer player adds no seed.
    computers_before = sum(map(bool, (row.pop("round_computers") or [])[:seat]))
    row["seed"] = row.pop("round_client_seed").split(":")[seat - computers_before]
    row["actions"] = [action for action in row.pop("round_actions") if action["seat"] == seat]
    return row | {"result": result["seats"][seat], "dealer": result.get("dealer")}


def _own_membership(row: Row) -> Row:
    row["is_silenced"] = row["player"] in row.pop("table_silenced_player_ids")
    return row


def _without_reason(row: Row) -> Row:
    """Staff write a reason for each other, and it may say who complained."""
    return row | {"change_message": row["change_message"].partition(REASON)[0]}


def _note_in_words(row: Row) -> Row:
    return row | {"note": note_in_words(row["reason"], row["note"])}


def _talk_in_words(row: Row) -> Row:
    if stored := row["talk_exchanges"]:
        row["talk_exchanges"] = list(map(exchange_in_words, read_exchanges(stored)))
    return row


def _failed_sign_ins(player: Player) -> Q:
    return Q(username=player.user.name_key[:150]) if player.user else Q(pk=None)


def _decision_in_words(row: Row) -> Row:
    return row | {name: decision_name(row[name]) for name in ("key", "weakness") if row.get(name)}


_ROOM = "code name classroom__name rules clock_seconds is_public is_locked created_at closed_at"
_MEMBER = "name is_named_by_host is_name_hidden is_removed started_at"
_WINNINGS = "net worth mistakes unpriced variance"

SECTIONS = {
    "players": Section(
        Player,
        "name is_guest is_pupil became is_listed balance debt last_bet count_system created_at",
        "pk",
    ),
    "account": Section(
        User,
        "username email first_name last_name is_active is_staff is_superuser date_joined "
        "last_login",
    ),
    "groups": Section(User.groups.through, "group__name", "user__player"),
    "permissions": Section(User.user_permissions.through, "permission__codename", "user__player"),
    "sign_ins": Section(SignIn, "expire_date", "user__player"),
    # Their addresses are left out, since anyone may have typed the name.
    "failed_sign_ins": Section(
        AccessAttempt, "attempt_time failures_since_start", _failed_sign_ins
    ),
    "ledger": Section(
        LedgerEntry,
        "created_at reason amount debt_change balance_after debt_after round_code note",
        trim=_note_in_words,
    ),
    "loans": Section(Loan, "taken_at amount repaid forgiven"),
    "game_sessions": Section(
        GameSession, "id table__code game started_at ended_at has_left rounds net"
    ),
    "rounds": Section(
        Part,
        "round__code round__started_at round__finished_at round__rules session game name seat "
        "bet staked net tries outcome round__client_seed round__computers round__actions "
        "round__result count_system",
        trim=_own_part,
    ),
    "own_tables": Section(
        Table,
        "code game rules created_at active_at rounds_started talk__exchanges",
        "owner",
        _talk_in_words,
    ),
    "hosted_tables": Section(
        Table, f"{_ROOM} closed_by game max_bet hints_allowed round_limit", "host"
    ),
    "table_memberships": Section(
        TableMember,
        f"table__code {_MEMBER} net rounds departure left_in returned last_hand "
        "timed_out__round__code player table__silenced_player_ids",
        trim=_own_membership,
    ),
    "seats": Section(Seat, "table__code position bet rounds_missed is_leaving active_at"),
    "chat": Section(ChatMessage, "table__code created_at text"),
    # Whom they muted or reported is left out, and so is any report about them.
    "mutes": Section(moderation.Mute, "id"),
    "reports_sent": Section(moderation.Report, "table__code created_at", "reporter"),
    "sanctions": Section(moderation.Sanction, "kind reason created_at ends_at is_read"),
    "hosted_matches": Section(Match, f"{_ROOM} closed_by pace", "host"),
    "match_entries": Section(
        MatchEntry,
        f"match__code match__day {_MEMBER} played_hands first_hand last_acted last_finished "
        "right played given_up net streak",
    ),
    "classes_taught": Section(classes.Teacher, "classroom__name classroom__created_at is_invited"),
    "classes_joined": Section(
        classes.Pupil, "classroom__name name cards_made is_waiting is_removed"
    ),
    "extensions": Section(
        classes.Extension,
        "match__code own_match__code own_match__deadline lesson_set__lessons due_at attempt",
        "pupil__player",
    ),
    "lessons": Section(training.LessonProgress, "lesson begun_at finished_at stars run"),
    "drills": Section(
        training.Drill,
        "game number skipped puzzle weakness chosen right streak best_streak kind preset "
        "seconds goes_on",
        trim=_decision_in_words,
    ),
    "mastery": Section(training.Mastery, "game key move streak", trim=_decision_in_words),
    "counting": Section(training.CourseProgress, "exercise is_running is_passed recent best"),
    "reviews": Section(
        reviews.Review, f"part__round__code game is_damaged decisions best {_WINNINGS}"
    ),
    "mistakes": Section(
        reviews.Mistake, "game key chosen best times cost round_code", trim=_decision_in_words
    ),
    "weaknesses": Section(reviews.Weakness, "game key puzzle owed", trim=_decision_in_words),
    "blackjack_totals": Section(
        reviews.BlackjackTotal,
        f"rules rounds won lost wagered decisions best hinted bets_called_out avoidable_loss "
        f"{_WINNINGS}",
    ),
    "guess_totals": Section(reviews.GuessTotal, "games solved within_par over_par tries wasted"),
    "standings": Section(reviews.Standing, "game week net decisions best accuracy"),
    "net_worth": Section(reviews.NetWorthDay, "day net_worth"),
    "daily_totals": Section(totals.PlayerDay, "day game rounds staked net"),
    "career_totals": Section(totals.PlayerCareer, "game rounds staked net"),
    "recent_totals": Section(totals.RecentTotal, "oldest rounds staked classic_net casino_net"),
    "actions_by_staff": Section(
        LogEntry,
        "action_time object_repr change_message",
        lambda player: Q(pk__in=entries_about(player)),
        _without_reason,
    ),
    # What they did as staff was done to other people, so only its time and its kind are given.
    "actions_as_staff": Section(
        LogEntry, "action_time action_flag content_type__model", "user__player"
    ),
}
