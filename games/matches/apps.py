"""The matches app, and the handler that brings it the results of its games."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class MatchesConfig(AppConfig):
    name = "games.matches"
    verbose_name = _("Same-cards matches")

    def ready(self) -> None:
        # These import models, which are not loaded until now.
        from games import result_handlers  # noqa: PLC0415
        from games.clocks.signals import outage_ended  # noqa: PLC0415
        from games.matches.handlers import MatchHandler, give_back_outage  # noqa: PLC0415

        result_handlers.register(MatchHandler())
        outage_ended.connect(give_back_outage)
