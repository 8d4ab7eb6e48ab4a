"""What follows when a player leaves a game, or comes to the site or goes."""

from collections.abc import Collection
from datetime import datetime

from common import sockets
from games.models import Seat
from games.result_handlers import ResultHandler
from games.store import StoredGame
from games.together import selectors
from games.together.services import proposals
from games.together.sockets import company_changed


class ProposalsHandler(ResultHandler):
    def player_left(self, stored: StoredGame, seat: Seat, now: datetime) -> None:
        proposals.after_leaving(stored, seat, now)


def tell_company(user_ids: Collection[int], **_signal: object) -> None:
    sockets.send(company_changed(selectors.company_of(user_ids)))
