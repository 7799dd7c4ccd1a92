from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.models import Player, Round
from games.selectors.audit import mismatches


class Command(BaseCommand):
    help = "Checks balances and debts against the ledger, and the ledger against every round."

    def handle(self, *args: Any, **options: Any) -> None:
        found = mismatches()
        for line in found:
            self.stdout.write(line)
        if found:
            raise CommandError(f"The audit found {len(found)} mismatch(es).")
        players, rounds = Player.objects.count(), Round.objects.count()
        self.stdout.write(f"The books balance: {players:,} players, {rounds:,} rounds.")
