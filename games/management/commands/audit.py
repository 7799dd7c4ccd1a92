from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError
from django.utils import timezone

from games.admin.totals.audit import totals_mismatches
from games.classes.audit import class_mismatches
from games.common.transactions import writing
from games.course.audit import course_mismatches
from games.history.audit import mismatches
from games.management.numbers import counted
from games.matches.audit import match_mismatches
from games.models import Player, Round
from games.models.totals import LastAudit

KEPT_MISMATCHES = 10


class Command(BaseCommand):
    help = (
        "Checks balances against the ledger, the ledger against rounds, match scores and lessons."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        found = mismatches() + match_mismatches() + course_mismatches()
        found += class_mismatches() + totals_mismatches()
        for line in found:
            self.stdout.write(line)
        players, rounds = Player.objects.count(), Round.objects.count()
        result = {
            "finished_at": timezone.now(),
            "players": players,
            "rounds": rounds,
            "mismatches": len(found),
            "first_mismatches": found[:KEPT_MISMATCHES],
        }
        try:
            with writing():
                LastAudit.objects.update_or_create(pk=1, defaults=result)
        except DatabaseError as error:
            # A full or read-only database is when an audit is wanted most.
            cause = " ".join(str(error).split())
            self.stderr.write(f"The result could not be stored for the admin panel: {cause}")
        if found:
            raise CommandError(f"The audit found {counted(len(found), 'mismatch', 'es')}.")
        checked = f"{counted(players, 'player')}, {counted(rounds, 'round')}"
        self.stdout.write(f"The books balance: {checked}.")
