"""A tournament's link, as it is passed on."""

from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from common.http import link_to
from games.lobby.display.sharing import SharedInvitation
from tournaments import partner_links
from tournaments.display.page import Page


@dataclass(frozen=True)
class SharedTournament(SharedInvitation):
    id: str
    """Of its box on the page, which a refresh leaves alone for as long as this stays the same."""
    label: str
    words: str

    @classmethod
    def on(cls, page: Page) -> Self:
        """Someone who is looking for a partner passes on their own link."""
        if not (page.player and page.needs_partner):
            return cls.with_everyone(page)
        link = link_to(page.request, partner_links.path_of(page.player))
        words = _("Will you be my partner in %(tournament)s?") % {"tournament": page.tournament.name}
        return cls(page.tournament, link, "partner-link", _("Send this link to your partner only"), words)

    @classmethod
    def with_everyone(cls, page: Page) -> Self:
        tournament = page.tournament
        link = link_to(page.request, tournament.get_absolute_url())
        words = _("Come and play in %(tournament)s!") % {"tournament": tournament.name}
        return cls(tournament, link, "tournament-link", _("Invite players with this link"), words)

    @property
    def message(self) -> str:
        return f"{self.words}\n{self.link}"
