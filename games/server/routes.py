"""Which route a path is. Those that cost far more than a page get their own threads and limits."""

from functools import lru_cache

from django.urls import Resolver404, resolve

# Where staff set a password, perhaps for each of a whole class.
OF_OTHERS = {"admin:auth_user_password_change", "admin:games_user_add"}
# A POST to one of these hashes a password.
WITH_PASSWORD = {
    *OF_OTHERS,
    "signup",
    "login",
    "account",
    "password",
    "delete-account",
    "reset-password",
    "admin:login",
    "admin:password_change",
}
DOWNLOADS = {"export", "history-csv", "race-csv", "match-sheet", "class-sheet", "admin:sheet"}
# Each of these waits for the return of a shoe.
EDGES = {"casino-edge", "table-edge"}


@lru_cache(maxsize=1024)
def route_name(path: str) -> str:
    try:
        return resolve(path).view_name
    except Resolver404:
        return ""


def is_in_admin(path: str) -> bool:
    return path.startswith("/admin/")
