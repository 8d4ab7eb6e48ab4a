"""`buraco restore`."""

from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.utils.translation import gettext as _

from buraco_site import environment
from buraco_site.backups.archive import BackupError
from buraco_site.backups.restoring import Restored, restore
from buraco_site.backups.saving import reason_for


class Command(BaseCommand):
    help = "Replace the site with a backup, and audit the result. The site can go on running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--discard", action="store_true", help=_("do not back up the present site first"))

    def handle(self, *args: Any, file: Path, discard: bool, **options: Any) -> None:
        try:
            restored = restore(file.expanduser(), keep_present=not discard)
        except (BackupError, OSError) as error:
            message = _("%(file)s was not restored, and nothing was changed. %(reason)s")
            raise CommandError(message % {"file": file, "reason": reason_for(error)}) from None
        self._report(restored)
        call_command("audit", stdout=self.stdout)

    def _report(self, restored: Restored) -> None:
        self.stdout.write(_("Restored the site as it was at %(time)s.") % {"time": restored.manifest.made_at})
        if restored.replaced:
            self.stdout.write(_("What it replaced is in %(file)s") % {"file": restored.replaced})
        for variable in map(environment.variable_for, restored.changed_keys):
            if environment.text(variable):
                message = _(
                    "%(variable)s differs from the backup's key, now in the data folder. Unset it or copy that."
                )
                self.stdout.write(message % {"variable": variable})
        if restored.changed_keys:
            self.stdout.write(_("The site's keys have changed. If it is running, restart it now."))
