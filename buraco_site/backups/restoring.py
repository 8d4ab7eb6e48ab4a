"""Replacing the site with a backup. It is one transaction, so it happens wholly or not at all."""

from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.core.management.commands import migrate
from django.db import DataError, IntegrityError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model
from django.utils.translation import gettext as _

from buraco_site import environment
from buraco_site.backends import database
from buraco_site.backends.schema import Schema
from buraco_site.backups import archive, rows, saving


class Restored(NamedTuple):
    manifest: archive.Manifest
    replaced: Path | None
    """A backup of what was there before."""
    changed_keys: list[str]


def restore(path: Path, *, keep_present: bool = True) -> Restored:
    with archive.reading(path) as backup:
        schema, present = _schema_of(backup.manifest), Schema.of_database()
        models, tables = schema.models(), present.tables_in_database()
        with database.exclusive_transaction(tables):
            replaced = _keep_present() if keep_present and present.migrations else None
            if present.migrations != schema.migrations or not models.keys() <= set(tables):
                database.drop(tables)
                _create_tables(schema)
            _fill(models, backup)
            ContentType.objects.clear_cache()
            call_command(migrate.Command(), interactive=False, verbosity=0, skip_checks=True)
    return Restored(backup.manifest, replaced, _put_keys_back(backup.manifest))


def _schema_of(manifest: archive.Manifest) -> Schema:
    schema = Schema(manifest.migrations)
    if schema.unknown:
        message = _("A newer version of Buraco made it, with the migration %(name)s. Upgrade this one first.")
        raise archive.BackupError(message % {"name": schema.unknown[0]})
    expected = {table: sorted(rows.columns_of(model)) for table, model in schema.models().items()}
    if not expected or expected != {name: sorted(table["columns"]) for name, table in manifest.tables.items()}:
        raise archive.damaged(_("its tables are not those of its version"))
    return schema


def _keep_present() -> Path:
    try:
        return saving.back_up_before("restore")
    except (archive.BackupError, OSError) as error:
        message = _("The present site could not be backed up first. %(reason)s To replace it anyway, add --discard.")
        raise archive.BackupError(message % {"reason": error}) from None


def _create_tables(schema: Schema) -> None:
    """As they were when the backup was made. Later migrations then treat its rows as they would have on the site."""
    executor = MigrationExecutor(connection)
    graph, had = executor.loader.graph, set(schema.nodes)
    plan = executor.migration_plan(graph.leaf_nodes(), clean_start=True)
    executor.migrate(None, [step for step in plan if (step[0].app_label, step[0].name) in had])


def _fill(models: dict[str, type[Model]], backup: archive.Archive) -> None:
    if connection.vendor == "postgresql":
        connection.check_constraints()  # It will not empty a table while checks on a migration's rows are pending.
    # The backup has its own copy of the rows that migrations create.
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), list(models)))
    try:
        for table, model in models.items():
            rows.load(model, backup.manifest.tables[table]["columns"], backup.rows(table))
        connection.check_constraints()
    except (DataError, IntegrityError, ValidationError, ValueError, TypeError) as error:
        raise archive.damaged(str(error).partition("\n")[0]) from None
    with connection.cursor() as cursor:
        for sql in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(sql)


def _put_keys_back(manifest: archive.Manifest) -> list[str]:
    """Without its keys, a site forgets every guest and every browser that takes push."""
    changed = [name for name, key in environment.keys.items() if manifest.keys.get(name, key) != key]
    for name in changed:
        environment.replace_secret(settings.DATA_DIR / name, manifest.keys[name])
    return changed
