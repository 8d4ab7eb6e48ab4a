"""Replacing the site with a backup. It is one transaction, so it happens wholly or not at all."""

from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import DataError, IntegrityError
from django.db.models import Model
from django.utils.translation import gettext as _

from buraco_site import environment
from buraco_site.backends import database
from buraco_site.backends.schema import Schema, columns_of
from buraco_site.backups import archive, rows, saving
from buraco_site.storage import first_start, keys


class Restored(NamedTuple):
    manifest: archive.Manifest
    replaced: Path | None
    """A backup of what was there before."""
    changed_keys: list[str]


def restore(path: Path, *, keep_present: bool = True, any_size: bool = False) -> Restored:
    """Make the tables as they were in the backup's version, fill them, and then run any later migrations."""
    with archive.reading(path, any_size=any_size) as backup:
        schema = _checked_schema(backup.manifest)
        models = schema.models()
        present = Schema.of_database()
        present_tables = present.tables_in_database()
        has_same_tables = present.migrations == schema.migrations and models.keys() <= set(present_tables)
        replaced = None
        with database.exclusive_transaction(present_tables):
            if keep_present and present.migrations:
                replaced = _keep_present()
            if not has_same_tables:
                database.drop(present_tables)
                schema.create_tables()
            _fill(models, backup)
            ContentType.objects.clear_cache()
            call_command(migrate.Command(), interactive=False, verbosity=0, skip_checks=True)
    first_start.note_done(settings.DATA_DIR)
    return Restored(backup.manifest, replaced, _put_keys_back(backup.manifest))


def restore_keys(path: Path, *, any_size: bool = False) -> list[str]:
    """Put back the backup's keys and nothing else. Returns the names of those that differed."""
    with archive.reading(path, any_size=any_size) as backup:
        manifest = backup.manifest
    if not all(keys.fits(name, manifest.keys.get(name, key)) for name, key in environment.keys.items()):
        raise archive.BackupError(_("Its keys are not those that this site has been using. Try an earlier backup."))
    return _put_keys_back(manifest)


def _checked_schema(manifest: archive.Manifest) -> Schema:
    schema = Schema(manifest.migrations)
    if schema.unknown:
        message = _("A newer version of Buraco made it, with the migration %(name)s. Upgrade this one first.")
        raise archive.BackupError(message % {"name": schema.unknown[0]})
    expected = {table: sorted(columns_of(model)) for table, model in schema.models().items()}
    found = {table: sorted(info["columns"]) for table, info in manifest.tables.items()}
    if not expected or found != expected:
        raise archive.damaged(_("its tables are not those of its version"))
    return schema


def _keep_present() -> Path:
    try:
        return saving.back_up_before("restore")
    except (archive.BackupError, OSError) as error:
        message = _("The present site could not be backed up first. %(reason)s To replace it anyway, add --discard.")
        raise archive.BackupError(message % {"reason": error}) from None


def _fill(models: dict[str, type[Model]], backup: archive.Archive) -> None:
    """Empty even new tables first, because the backup has its own copy of the rows that migrations create."""
    try:
        with database.refilling(models.values()):
            for table, model in models.items():
                rows.load(model, backup.manifest.tables[table]["columns"], backup.rows(table))
    except (DataError, IntegrityError, ValidationError, ValueError, TypeError, RecursionError) as error:
        raise archive.damaged(str(error).partition("\n")[0]) from None


def _put_keys_back(manifest: archive.Manifest) -> list[str]:
    """Write the keys that differ, and return their names. Without them, a site forgets its guests and push devices."""
    changed = [name for name, key in environment.keys.items() if _replaces(name, key, manifest.keys.get(name, key))]
    for name in changed:
        environment.replace_secret(settings.DATA_DIR / name, manifest.keys[name])
    return changed


def _replaces(name: str, present: str, saved: str) -> bool:
    """A backup that was made while a key was lost holds a useless one, which must not replace the true one."""
    return saved != present and (keys.fits(name, saved) or not keys.fits(name, present))
