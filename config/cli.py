"""The `tenspot` command, which `manage.py` also is."""

import os
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line, get_commands
from django.db import Error

from config import environment
from games.management import preflight

NEED_NO_SITE = {"replay", "odds", "indices", "simulate"}
INTERRUPTED = 130


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        _run(sys.argv)
    except (ImproperlyConfigured, CommandError) as error:
        sys.exit(str(error))
    except BrokenPipeError:
        # As in `tenspot replay FILE | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (Error, OSError) as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(_in_one_line(error))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _run(arguments: list[str]) -> None:
    # Now: Django would hide a wrong setting behind "Unknown command".
    django.setup()
    command = arguments[1] if arguments[1:] else "help"
    asks_for_help = not {"-h", "--help", "--version"}.isdisjoint(arguments)
    if asks_for_help or command in NEED_NO_SITE or command not in get_commands():
        return execute_from_command_line(arguments)
    if command == "sendtestemail" and not settings.EMAIL_HOST:
        raise ImproperlyConfigured("No mail server is set. Name one in TENSPOT_SMTP_URL.")
    environment.make_data_dir()
    with preflight.database_ready_for(command):
        return execute_from_command_line(arguments)


def _in_one_line(error: Exception) -> str:
    if isinstance(error, OSError):
        cause = error.strerror or error
        return f"Cannot use {error.filename}: {cause}." if error.filename else f"Failed: {cause}."
    database = settings.DATABASES["default"]
    where = database["NAME"] if "sqlite" in str(database["ENGINE"]) else "in DATABASE_URL"
    cause = str(error).strip().partition("\n")[0]
    return f"The database {where} cannot be used: {cause}"
