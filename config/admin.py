from importlib import import_module

from django.contrib.admin import apps

# Importing one of these modules registers its pages.
PAGES = (
    *("players", "users", "lockouts", "log", "settings"),
    *("bank", "history", "matches", "tables", "classes"),
    *("reports", "invitations"),
)


class AdminConfig(apps.AdminConfig):
    default_site = "games.admin.panel.Panel"

    def ready(self) -> None:
        super().ready()
        for name in PAGES:
            import_module(f"games.admin.{name}")
