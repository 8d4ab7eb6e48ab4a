"""The matches app, and the handler that brings it the results of its games."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class MatchesConfig(AppConfig):
    name = "games.matches"
    verbose_name = _("Same-cards matches")

    def ready(self) -> None:
        # These import models, which are not loaded until now.
        from games import result_handlers  # noqa: PLC0415
        from games.clocks.signals import clock_set_back, outage_ended  # noqa: PLC0415
        from games.matches.handlers import MatchHandler, follow_clock_back, give_back_outage  # noqa: PLC0415

        result_handlers.register(MatchHandler())
        outage_ended.connect(give_back_outage)
        clock_set_back.connect(follow_clock_back)
