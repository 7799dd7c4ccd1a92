"""Looking at a site from outside."""

import gzip
import json
import shutil
from contextlib import closing

from django.apps import apps

from tests.support.server import connect, tenspot


def contents():
    """Every row of every model, read without the backup's code."""
    return {
        model._meta.label: sorted(
            json.dumps(row, sort_keys=True, default=str) for row in model._base_manager.values()
        )
        for model in apps.get_models(include_auto_created=True)
    }


def contents_of(site):
    code = "from tests.hosting.sites import *; print(json.dumps(contents()))"
    return json.loads(succeeds(site, "shell", "-v", "0", "-c", code))


def unpack(release, site):
    """Puts a fixture's SQLite file in the site's folder, with its key if it kept one."""
    folder = site["TENSPOT_DATA"]
    folder.mkdir(exist_ok=True)
    database = gzip.decompress((release / "tenspot.sqlite3.gz").read_bytes())
    (folder / "tenspot.sqlite3").write_bytes(database)
    if (release / "secret_key").exists():
        shutil.copy(release / "secret_key", folder)


def succeeds(site, *arguments):
    done = tenspot(site, *arguments)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def complaint(site, *arguments):
    """The one line that a command fails with."""
    done = tenspot(site, *arguments)
    lines = (done.stdout + done.stderr).splitlines()
    assert (done.returncode, len(lines)) == (1, 1), lines
    return lines[0]


def sql(site, statement):
    with closing(connect(site)) as line:
        cursor = line.execute(statement)
        return cursor.fetchall() if cursor.description else None
