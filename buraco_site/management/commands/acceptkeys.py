"""`buraco acceptkeys`."""

from typing import Any

from django.core.management import BaseCommand, call_command
from django.utils.translation import gettext as _

from buraco_site.storage import keys


class Command(BaseCommand):
    help = "Let the site start with new keys, after the old ones were lost."

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        keys.accept()
        self.stdout.write(_("The site will start with the keys that it has now."))
