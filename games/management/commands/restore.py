import os
from argparse import ArgumentParser
from typing import IO, Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.management.backups import archive, restoring
from games.management.claims import claim_to_restore
from games.management.drafts import replacing
from games.management.preparation import database_to_myself
from games.management.schema import Schema


class Command(BaseCommand):
    help = "Fills an empty site from a backup, made on either database by this release or an older."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="a file that `tenspot backup` wrote")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        key_file = settings.DATA_DIR / "secret_key"
        with _opened(file) as backup, claim_to_restore():
            try:
                header, rows = archive.verify(backup)
                schema = Schema(header.migrations)
                schema.refuse_newer(file)
                with database_to_myself():
                    _restore(backup, schema, rows)
            except archive.Unusable as unusable:
                raise CommandError(f"Nothing was restored: {file} {unusable}") from None
        self.stdout.write(f"Restored {rows:,} rows, as they were at {header.made_at}.")
        if (os.environ.get("SECRET_KEY") or header.secret_key) == header.secret_key:
            self.stdout.write(f"The secret key is in {key_file}: everyone stays signed in.")
        else:
            self.stderr.write(
                "SECRET_KEY is not the backup's key. Before you serve, unset it or set it to the "
                f"key in {key_file}, or no sign-in will fit and `tenspot serve` will refuse."
            )


def _opened(name: str) -> IO[bytes]:
    if name == "-" or (os.path.exists(name) and not os.path.isfile(name)):
        raise CommandError(f"{name} is not a file. Give one that `tenspot backup` wrote.")
    try:
        return open(name, "rb")
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from None


def _restore(backup: IO[bytes], schema: Schema, rows: int) -> None:
    header, contents = archive.read(backup)
    with restoring.empty_database_at(schema):
        lines = rows + len(schema.models)
        with tqdm(contents, total=lines, unit=" rows", disable=None, leave=False) as counted:
            restoring.load(schema, counted)
        # Before the commit: no crash can leave the sign-ins without their key.
        with replacing(settings.DATA_DIR / "secret_key") as key_file:
            key_file.write(header.secret_key.encode())
    call_command("migrate", interactive=False, verbosity=0)
