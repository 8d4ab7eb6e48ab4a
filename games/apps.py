"""The games app, and the handlers that act on its results."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Games")

    def ready(self) -> None:
        # These import models, which are not loaded until now.
        from games import result_handlers  # noqa: PLC0415
        from games.settlement.handlers import RatingsHandler, StakesHandler, StatisticsHandler  # noqa: PLC0415
        from games.study.handlers import DailyDealHandler  # noqa: PLC0415

        # Stakes come before ratings, because wallets are always locked before ratings.
        result_handlers.register(StakesHandler())
        result_handlers.register(RatingsHandler())
        result_handlers.register(StatisticsHandler())
        result_handlers.register(DailyDealHandler())
