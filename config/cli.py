"""The `tenspot` command, which `manage.py` also is."""

import os
import sys

import psycopg
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from config import environment

NEED_NO_SITE = {"replay", "odds", "simulate", "help", "version", "--help", "-h", "--version"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        # Read now: Django would hide a wrong setting behind "Unknown command".
        _ = settings.INSTALLED_APPS
        if sys.argv[1:] and sys.argv[1] not in NEED_NO_SITE:
            environment.make_data_dir()
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except (DatabaseError, psycopg.OperationalError) as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(f"The database cannot be used: {str(error).splitlines()[0]}")
    except BrokenPipeError:
        # As in `tenspot replay FILE | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
