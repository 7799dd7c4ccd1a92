"""A server that lives on from one test to the next, with its templates and charts warm."""

from django.contrib.auth.models import Permission
from django.contrib.contenttypes.models import ContentType
from django.db import connection, transaction

from games.models.site import CookieSuffix
from tests.support.server import Server, shared_site

# A server reads these only once, but the flush after each test drops or renumbers them.
REMEMBERED = (CookieSuffix, ContentType, Permission)


class KeptServer:
    def __init__(self):
        self._server, self._rows, self._output_before = None, {}, ""

    def lend(self, **environment):
        site = {**shared_site(), **environment}
        if self._server and self._server.site == site and self._server.process.poll() is None:
            self._put_rows_back()
            self._output_before = self._server.output
        else:
            self.stop()
            self._server = Server(site)
            self._server.start()
            self._rows = {model: list(model.objects.all()) for model in REMEMBERED}
        return self._server

    def take_back(self):
        """Gives what the server has written since it was lent."""
        server, before = self._server, self._output_before
        # There the flush locks table after table, and could deadlock with the server's chores.
        if connection.vendor == "postgresql":
            self.stop()
        return server.output.removeprefix(before) if server else ""

    def stop(self):
        server, self._server, self._output_before = self._server, None, ""
        if server:
            server.stop()

    @transaction.atomic
    def _put_rows_back(self):
        for model, rows in self._rows.items():
            model.objects.all().delete()
            model.objects.bulk_create(rows)
        ContentType.objects.clear_cache()
