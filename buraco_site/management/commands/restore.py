"""`buraco restore`."""

from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.utils.translation import gettext as _

from buraco_site import environment
from buraco_site.backups.archive import BackupError
from buraco_site.backups.restoring import Restored, restore, restore_keys
from buraco_site.backups.saving import reason_for


class Command(BaseCommand):
    help = "Replace the site with a backup, and audit the result. The site can go on running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--discard", action="store_true", help=_("do not back up the present site first"))
        parser.add_argument("--keys-only", action="store_true", help=_("put back lost keys, and nothing else"))
        parser.add_argument("--any-size", action="store_true", help=_("trust the file, however much it unpacks to"))

    def handle(self, *args: Any, file: Path, discard: bool, keys_only: bool, any_size: bool, **options: Any) -> None:
        try:
            if keys_only:
                self._restore_keys(file.expanduser(), any_size=any_size)
                return
            restored = restore(file.expanduser(), keep_present=not discard, any_size=any_size)
        except (BackupError, OSError) as error:
            message = _("%(file)s was not restored, and nothing was changed. %(reason)s")
            raise CommandError(message % {"file": file, "reason": reason_for(error)}) from None
        self._report(restored)
        call_command("audit", stdout=self.stdout)

    def _restore_keys(self, file: Path, *, any_size: bool) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        changed = restore_keys(file, any_size=any_size)
        self.stdout.write(_("The data folder has the backup's keys. Nothing else was restored."))
        self._report_keys(changed)

    def _report(self, restored: Restored) -> None:
        self.stdout.write(_("Restored the site as it was at %(time)s.") % {"time": restored.manifest.made_at})
        if restored.replaced:
            self.stdout.write(_("What it replaced is in %(file)s") % {"file": restored.replaced})
        self._report_keys(restored.changed_keys)

    def _report_keys(self, changed: list[str]) -> None:
        for variable in map(environment.variable_for, changed):
            if environment.text(variable):
                message = _(
                    "%(variable)s differs from the backup's key, now in the data folder. Unset it or copy that."
                )
                self.stdout.write(message % {"variable": variable})
        if changed:
            self.stdout.write(_("The site's keys have changed. If it is running, restart it now."))
