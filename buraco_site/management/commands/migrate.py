"""`buraco migrate`."""

from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.core.management.commands.migrate import Command as DjangoCommand
from django.utils.translation import gettext as _

from buraco_site.backends.database import schema_lock
from buraco_site.backends.schema import Schema
from buraco_site.backups import saving


class Command(DjangoCommand):
    """Django's, one process at a time. It refuses a newer version's database, and backs up an embedded site first."""

    def handle(self, *args: Any, **options: Any) -> None:
        with schema_lock():
            migrates_nothing = any(options[flag] for flag in ("plan", "check_unapplied", "prune"))
            if not migrates_nothing:
                self._prepare(Schema.of_database())
            super().handle(*args, **options)

    def _prepare(self, schema: Schema) -> None:
        if schema.unknown:
            message = _(
                "A newer version of Buraco has used this database, with the migration %(name)s. "
                "Upgrade this one, or restore an earlier backup with “buraco restore --discard”."
            )
            raise CommandError(message % {"name": schema.unknown[0]})
        if settings.EMBEDDED_WORKER and schema.migrations and not schema.is_current:
            try:
                path = saving.back_up_before("upgrade")
            except OSError as error:
                message = _("The site could not be backed up, so its database was not upgraded. %(reason)s")
                raise CommandError(message % {"reason": error}) from None
            self.stdout.write(_("Backed up to %(file)s before upgrading the database.") % {"file": path})
