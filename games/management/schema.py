"""The database's shape after a given set of migrations, which need not be today's."""

from collections.abc import Iterable
from functools import cached_property

from django.core.management.base import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import ProjectState
from django.db.models import Model

# An app's label, and a migration's name.
Migration = tuple[str, str]


class Schema:
    def __init__(self, applied: Iterable[Migration]) -> None:
        self._loader = MigrationLoader(None)
        self.applied = {(app, name) for app, name in applied if app in self._loader.migrated_apps}
        known = set(self._loader.graph.nodes)
        self.pending = sorted(known - self.applied)
        self.unknown = sorted(self.applied - known)

    @classmethod
    def of_database(cls) -> "Schema":
        return cls(MigrationRecorder(connection).applied_migrations())

    def refuse_newer(self, what: str = "The database") -> None:
        if self.unknown:
            raise CommandError(
                f"{what} is from a newer release of Tenspot: this one lacks the migration "
                f"{'.'.join(self.unknown[0])}. Upgrade Tenspot."
            )

    @cached_property
    def models(self) -> dict[str, type[Model]]:
        """One for each table, by label, with the fields that it had then."""
        state = self._loader.project_state(sorted(self.applied)) if self.applied else ProjectState()
        return {
            model._meta.label_lower: model
            for model in state.apps.get_models(include_auto_created=True)
            if model._meta.managed and not model._meta.proxy
        }

    @property
    def quoted_tables(self) -> list[str]:
        return [connection.ops.quote_name(model._meta.db_table) for model in self.models.values()]
