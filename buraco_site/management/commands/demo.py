"""`buraco demo`."""

import secrets
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from buraco_site import demo


class Command(BaseCommand):
    help = "Fill an empty site with fictional players, and games in every state."

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        password = f"demo-{secrets.token_hex(4)}"
        with transaction.atomic():
            if User.objects.filter(is_staff=False).exists():
                raise CommandError(
                    _("This site already has players. Set BURACO_DATA_DIR to a new folder for the demo.")
                )
            games = list(demo.fill(password, settings.MINIMUM_BET))
        for state, path in games:
            self.stdout.write(f"{path}  {state}")
        message = _("Run “buraco serve”, and sign in as %(name)s (or %(others)s). The password is %(password)s")
        name, *others = demo.NAMES
        self.stdout.write(message % {"name": name, "password": password, "others": ", ".join(others)})
