"""`buraco migrate`."""

from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.core.management.commands.migrate import Command as DjangoCommand
from django.db import connection
from django.utils.translation import gettext as _

from buraco_site.backends import database
from buraco_site.backends.schema import Schema
from buraco_site.backups import saving
from buraco_site.storage import first_start


class Command(DjangoCommand):
    """Django's, one process at a time. It refuses a lost or newer database, and backs up an embedded site first."""

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--afresh", action="store_true", help=_("start an empty site where the database is gone"))

    def handle(self, *args: Any, afresh: bool, **options: Any) -> None:
        with database.schema_lock():
            migrates_nothing = any(options[flag] for flag in ("plan", "check_unapplied", "prune"))
            if migrates_nothing:
                super().handle(*args, **options)
                return
            if not afresh:
                self._refuse_a_lost_database()
            self._prepare(Schema.of_database())
            super().handle(*args, **options)
            first_start.note_done(settings.DATA_DIR)

    def _refuse_a_lost_database(self) -> None:
        if first_start.is_ahead(settings.DATA_DIR):
            return
        if database.is_missing() or not Schema.of_database().migrations:
            message = _(
                "The database %(name)s is missing or empty, but %(folder)s belongs to a site that had one. "
                "Put it back, correct DATABASE_URL, or run “buraco restore” on your latest backup. "
                "To start an empty site on purpose, run “buraco migrate --afresh”."
            )
            advice = message % {"name": connection.settings_dict["NAME"], "folder": settings.DATA_DIR}
            raise CommandError(saving.with_latest_named(advice))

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
