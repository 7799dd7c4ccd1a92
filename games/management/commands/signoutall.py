from typing import Any

from django.core.management.base import BaseCommand

from games.common.transactions import writing
from games.management.numbers import counted
from games.management.schema import Schema
from games.models import SignIn, User


class Command(BaseCommand):
    help = (
        "Ends every sign-in, so that the site can go on with a new secret key. "
        "Guests lose their bankrolls for good."
    )
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        with writing():
            count, _ = SignIn.objects.all().delete()
            # This command may run before an upgrade's migrations.
            if ("games", "0012_members") in Schema.of_database().applied:
                User.objects.exclude(browser="").update(browser="")
        self.stdout.write(f"Ended {counted(count, 'sign-in')}. The site now takes any secret key.")
