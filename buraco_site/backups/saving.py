"""Making a backup."""

from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from buraco_site import environment
from buraco_site.backends import database
from buraco_site.backends.schema import Schema, columns_of
from buraco_site.backups import archive, drafts, rows
from common import last_backup

AUTOMATIC_BACKUPS_KEPT = 5


def back_up(path: Path) -> archive.Manifest:
    """Write the site as it is at one moment. It can go on running meanwhile."""
    if path.exists() and not archive.is_backup(path):
        raise archive.BackupError(_("That file exists, and is not a backup. Choose another name."))
    if database.is_missing():
        raise _no_site()
    if database.can_be_read_in_place():
        return write(path)
    with drafts.folder_in(path.parent) as folder, database.copied_to(folder):
        return write(path)


def write(path: Path) -> archive.Manifest:
    """Write what the present connection reads, wherever its database is."""
    with database.snapshot():
        schema = Schema.of_database()
        if not schema.migrations:
            raise _no_site()
        if schema.unknown:
            raise archive.BackupError(
                _("A newer version of Buraco has used this database, and only it can back it up.")
            )
        manifest = archive.Manifest(timezone.now().isoformat(), schema.migrations, environment.keys)
        with archive.writing(path, manifest) as backup:
            for table, model in schema.models().items():
                backup.add_table(table, list(columns_of(model)), rows.dump(model))
    return manifest


def _no_site() -> archive.BackupError:
    return archive.BackupError(_("There is no site here yet. Check BURACO_DATA_DIR and DATABASE_URL."))


def back_up_before(step: str) -> Path:
    """Back up into the data folder before an upgrade or a restore. Only the latest few of each are kept."""
    path = dated_path(default_folder(), f"before-{step}")
    back_up(path)
    earlier = sorted(set(path.parent.glob(f"before-{step}-*.zip")) - {path}, reverse=True)
    for old in earlier[AUTOMATIC_BACKUPS_KEPT - 1 :]:
        old.unlink()
    return path


def with_latest_named(advice: str) -> str:
    """Add where the latest backup is. After a rescue it is not the night's, which a host would reach for."""
    files = [*Path(settings.DATA_DIR, "backups").glob("*.zip"), Path(last_backup.read().file)]
    # What a restore replaced is recent, but the host has already turned it down.
    wanted = (file for file in files if not file.name.startswith("before-restore-") and archive.is_backup(file))
    latest = max(wanted, key=lambda file: file.stat().st_mtime, default=None)
    if latest is None:
        return advice
    return advice + " " + _("The latest backup that the site knows of is %(file)s") % {"file": latest}


def reason_for(error: Exception) -> str:
    """Why a backup or a restore failed, without the number and file name that an OSError adds."""
    return str(getattr(error, "strerror", None) or error)


def default_folder() -> Path:
    folder = Path(settings.DATA_DIR, "backups")
    with suppress(OSError):  # Writing to it will fail too, and say so.
        folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def dated_path(folder: Path, name: str) -> Path:
    return folder / f"{name}-{timezone.now():%Y-%m-%d-%H%M%S}.zip"
