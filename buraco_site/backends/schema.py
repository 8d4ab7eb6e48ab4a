"""Which migrations a database or a backup has had, and the tables that follow from them."""

from collections.abc import Iterable
from typing import Self

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

Migration = tuple[str, str]


class Schema:
    def __init__(self, migrations: Iterable[Migration]) -> None:
        self.migrations = sorted(migrations)
        self._loader = MigrationLoader(None)

    @classmethod
    def of_database(cls) -> Self:
        return cls(MigrationRecorder(connection).applied_migrations())

    @property
    def unknown(self) -> list[str]:
        """The migrations that this version does not have, which a newer one must have made."""
        known = self._loader.disk_migrations.keys() | {
            name for migration in self._loader.disk_migrations.values() for name in migration.replaces
        }
        return [f"{app}.{name}" for app, name in self.migrations if (app, name) not in known]

    @property
    def is_current(self) -> bool:
        return len(self.nodes) == len(self._loader.graph.nodes)

    @property
    def nodes(self) -> list[Migration]:
        """Squashed migrations stand here for those that they replace."""
        had = set(self.migrations)
        return [
            key
            for key, migration in self._loader.graph.nodes.items()
            if key in had or (migration and migration.replaces and had.issuperset(migration.replaces))
        ]

    def models(self) -> dict[str, type[Model]]:
        """By table, as they were after these migrations. Such models have fields alone, and no `save` of ours."""
        models = self._loader.project_state(self.nodes).apps.get_models(include_auto_created=True)
        return {model._meta.db_table: model for model in models if model._meta.managed and not model._meta.proxy}

    def tables_in_database(self) -> list[str]:
        """Found by name, so as to include those of a newer version, and to spare any that are somebody else's."""
        prefixes = ("django_", *(f"{app}_" for app, _name in self.migrations))
        return [table for table in connection.introspection.table_names() if table.startswith(prefixes)]
