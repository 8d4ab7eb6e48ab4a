"""Which migrations a database or a backup has had, and the tables that follow from them.

Undocumented names: Django's MigrationLoader, MigrationRecorder and MigrationExecutor, and `local_concrete_fields`.
A backup is read with the models of its own version, and no public call gives those.
"""

from collections.abc import Iterable
from typing import Any, Self

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, Model

MigrationKey = tuple[str, str]
"""An app's label and a migration's name."""


class Schema:
    def __init__(self, migrations: Iterable[MigrationKey]) -> None:
        self.migrations = sorted(migrations)
        self._loader = MigrationLoader(None)

    @classmethod
    def of_database(cls) -> Self:
        return cls(MigrationRecorder(connection).applied_migrations())

    @property
    def unknown(self) -> list[str]:
        """The migrations that this version does not have, which a newer one must have made."""
        known = set(self._loader.disk_migrations)
        for migration in self._loader.disk_migrations.values():
            known.update(migration.replaces)
        return [f"{app}.{name}" for app, name in self.migrations if (app, name) not in known]

    @property
    def is_current(self) -> bool:
        return len(self._applied_nodes()) == len(self._loader.graph.nodes)

    def models(self) -> dict[str, type[Model]]:
        """The models by table, as they were after these migrations. They have fields alone, and no `save` of ours."""
        models = self._loader.project_state(self._applied_nodes()).apps.get_models(include_auto_created=True)
        return {model._meta.db_table: model for model in models if model._meta.managed and not model._meta.proxy}

    def tables_in_database(self) -> list[str]:
        """The site's tables, found by prefix, so as to include a newer version's and spare any that are not ours."""
        prefixes = ("django_", *(f"{app}_" for app, _name in self.migrations))
        return [table for table in connection.introspection.table_names() if table.startswith(prefixes)]

    def create_tables(self) -> None:
        """Run exactly these migrations on an empty database."""
        executor = MigrationExecutor(connection)
        whole_plan = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
        applied = set(self._applied_nodes())
        plan = [(step, is_backwards) for step, is_backwards in whole_plan if (step.app_label, step.name) in applied]
        executor.migrate(None, plan)

    def _applied_nodes(self) -> list[MigrationKey]:
        """These migrations as nodes of today's graph, where a squashed one stands for those that it replaces."""
        applied = set(self.migrations)
        nodes = []
        for key, migration in self._loader.graph.nodes.items():
            replaced = migration.replaces if migration else []
            if key in applied or (replaced and applied.issuperset(replaced)):
                nodes.append(key)
        return nodes


def columns_of(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    """The fields that are stored in the model's own table, by column."""
    return {str(field.column): field for field in model._meta.local_concrete_fields if not field.generated}
