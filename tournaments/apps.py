"""The tournaments app."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TournamentsConfig(AppConfig):
    name = "tournaments"
    verbose_name = _("Tournaments")

    def ready(self) -> None:
        # These import models, which are not loaded until now.
        from games import access, result_handlers  # noqa: PLC0415
        from games.clocks.signals import clock_set_back, outage_ended  # noqa: PLC0415
        from games.matches.signals import match_ended  # noqa: PLC0415
        from tournaments.handlers import FixtureHandler, count_match, follow_clock_back, give_back_outage  # noqa: PLC0415
        from tournaments.watching import may_see_game  # noqa: PLC0415

        result_handlers.register(FixtureHandler())
        match_ended.connect(count_match)
        outage_ended.connect(give_back_outage)
        clock_set_back.connect(follow_clock_back)
        access.register_usher(may_see_game)
