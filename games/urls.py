from django.urls import path, re_path

from games.models import GameKind
from games.models.tokens import CODE_PATTERN
from games.views import accounts, bank, history, lobby, pages, rounds, tables

CODE = f"(?P<code>{CODE_PATTERN})"

# The busiest routes come first.
urlpatterns = [
    path("blackjack/", tables.own_table, {"game": GameKind.CLASSIC}, name="classic"),
    path("blackjack/casino/", tables.own_table, {"game": GameKind.CASINO}, name="casino"),
    re_path(f"^t/{CODE}/$", tables.shared_table, name="table"),
    path("guess/", tables.own_table, {"game": GameKind.GUESS}, name="guess"),
    path("", pages.home, name="home"),
    path("tables/", lobby.lobby, name="lobby"),
    path("bank/", bank.bank, name="bank"),
    path("history/", history.history, name="history"),
    path("history.csv", history.history_csv, name="history-csv"),
    re_path(f"^rounds/{CODE}/$", rounds.round_page, name="round"),
    re_path(rf"^rounds/{CODE}\.json$", rounds.round_record, name="record"),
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
