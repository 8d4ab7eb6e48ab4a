"""The together app, and where it joins the table."""

from django.apps import AppConfig


class TogetherConfig(AppConfig):
    name = "games.together"

    def ready(self) -> None:
        # These import models, which are not loaded until now.
        from accounts.friends.signals import presence_changed  # noqa: PLC0415
        from games import result_handlers  # noqa: PLC0415
        from games.play.offers import Rank, register  # noqa: PLC0415
        from games.together import handlers, offers  # noqa: PLC0415

        register(offers.proposal, Rank.PROPOSAL)
        register(offers.notifications, Rank.NOTIFICATIONS)
        register(offers.all_here, Rank.COMPANY)
        result_handlers.register(handlers.ProposalsHandler())
        presence_changed.connect(handlers.tell_company)
