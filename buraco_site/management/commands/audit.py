from itertools import chain
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.wallet import audit as wallet_audit
from accounts.wallet.models import Transfer
from games import audit as games_audit
from games.lobby import audit as lobby_audit
from games.models import Game


class Command(BaseCommand):
    help = "Check that the ledger balances, and that every stored game replays to its stored state."

    def handle(self, *args: Any, **options: Any) -> None:
        migrations = MigrationExecutor(connection)
        if migrations.migration_plan(migrations.loader.graph.leaf_nodes()):
            raise CommandError(_("This database is empty or out of date. Run “buraco migrate” first."), returncode=2)
        count = 0
        for fault in chain(wallet_audit.faults(), lobby_audit.faults(), games_audit.faults()):
            self.stdout.write(fault)
            count += 1
        if count:
            raise CommandError(ngettext("Found %(count)s fault.", "Found %(count)s faults.", count) % {"count": count})
        sizes = {"transfers": Transfer.objects.count(), "games": Game.objects.count()}
        self.stdout.write(_("No faults. Transfers checked: %(transfers)s. Games replayed: %(games)s.") % sizes)
