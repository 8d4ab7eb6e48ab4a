"""The table's offer to someone who has played a turn, and has no way back into their account."""

from django.http import HttpRequest

from accounts.keys import selectors, sessions
from games.models import Seat
from games.play.offers import Offer, Rank, has_played_a_turn, register
from games.store import StoredGame


def find_offer(request: HttpRequest, stored: StoredGame, seat: Seat) -> Offer | None:
    if sessions.is_offer_put_off(request) or not selectors.has_no_way_back(request.user):
        return None
    return Offer("keep-place", "keys/offer.html", is_lasting=True) if has_played_a_turn(stored, seat) else None


register(find_offer, Rank.ACCOUNT)
