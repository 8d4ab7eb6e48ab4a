"""`buraco backup`."""

import os
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError
from django.utils import timezone
from django.utils.translation import gettext as _

from buraco_site.backends import database
from buraco_site.backups import saving
from buraco_site.backups.archive import BackupError
from buraco_site.storage import faults
from common import last_backup


class Command(BaseCommand):
    help = "Write the whole site to one file. The site can go on running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("place", nargs="?", help=_("a file or a folder; by default, backups in the data folder"))

    def handle(self, *args: Any, place: str | None, **options: Any) -> None:
        path = Path(place).expanduser() if place else saving.default_folder()
        if not place or path.is_dir() or place.endswith(("/", os.sep)):
            path = saving.dated_path(path, "buraco")
        try:
            manifest = saving.back_up(path)
        except DatabaseError as error:
            last_backup.note_failure(saving.reason_for(error))
            if faults.behind(error) is not faults.Fault.DAMAGED:
                raise
            advice = database.explain_damage(saving.reason_for(error), has_backup_failed=True)
            raise CommandError(saving.with_latest_named(advice)) from None
        except (BackupError, OSError) as error:
            reason = saving.reason_for(error)
            if not place:  # As from a timer. A mistyped place says nothing of the site's regular backups.
                last_backup.note_failure(f"{path.parent}: {reason}")
            if isinstance(error, OSError):
                reason = _("%(reason)s. Name another place, as in “buraco backup FOLDER”.") % {"reason": reason}
            raise CommandError(_("%(file)s was not written. %(reason)s") % {"file": path, "reason": reason}) from None
        last_backup.note_success(path, timezone.now())
        count = sum(table["rows"] for table in manifest.tables.values())
        self.stdout.write(_("Backed up %(count)s rows to %(file)s") % {"count": count, "file": path})
