from django.urls import path, re_path

from games.models import GameKind
from games.models.tokens import CODE_PATTERN
from games.views import (
    accounts,
    advice,
    bank,
    history,
    lobby,
    odds,
    pages,
    practice,
    rounds,
    stats,
    tables,
)

CODE = f"(?P<code>{CODE_PATTERN})"

# The busiest routes come first.
urlpatterns = [
    path("blackjack/", tables.own_table, {"game": GameKind.CLASSIC}, name="classic"),
    path("blackjack/casino/", tables.own_table, {"game": GameKind.CASINO}, name="casino"),
    re_path(f"^t/{CODE}/$", tables.shared_table, name="table"),
    path("guess/", tables.own_table, {"game": GameKind.GUESS}, name="guess"),
    re_path(f"^coach/verdict/{CODE}/$", advice.verdict, name="verdict"),
    path("coach/hint/blackjack/", advice.hint, {"game": GameKind.CLASSIC}),
    path("coach/hint/blackjack/casino/", advice.hint, {"game": GameKind.CASINO}),
    re_path(f"^coach/hint/t/{CODE}/$", advice.hint),
    path("", pages.home, name="home"),
    path("tables/", lobby.lobby, name="lobby"),
    path("bank/", bank.bank, name="bank"),
    path("history/", history.history, name="history"),
    path("history.csv", history.history_csv, name="history-csv"),
    re_path(f"^rounds/{CODE}/$", rounds.round_page, name="round"),
    re_path(rf"^rounds/{CODE}\.json$", rounds.round_record, name="record"),
    path("stats/", stats.stats, name="stats"),
    path("leaderboard/", stats.leaderboard, name="leaderboard"),
    path("practice/", practice.practice, {"game": GameKind.CLASSIC}, name="practice"),
    path("practice/casino/", practice.practice, {"game": GameKind.CASINO}, name="casino-practice"),
    path("odds/", odds.odds, name="odds"),
    path("rules/", pages.rules, name="rules"),
    path("healthz", pages.health, name="health"),
    path("accounts/", accounts.account, name="account"),
    path("accounts/guest/", accounts.play_as_guest, name="guest"),
    path("accounts/signup/", accounts.sign_up, name="signup"),
    path("accounts/login/", accounts.SignIn.as_view(), name="login"),
    path("accounts/logout/", accounts.sign_out, name="logout"),
    path("accounts/password/", accounts.ChangePassword.as_view(), name="password"),
    path("accounts/delete/", accounts.delete_account, name="delete-account"),
]
