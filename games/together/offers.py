"""What this app offers at the table, between turns."""

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone

from accounts.inbox.selectors import is_undecided
from common.origins import is_only_local
from games.access import player
from games.models import Seat
from games.notices import YOUR_TURN
from games.play.offers import Offer, has_played_a_turn
from games.store import StoredGame
from games.together import display, selectors, wording


def proposal(request: HttpRequest, stored: StoredGame, seat: Seat) -> Offer | None:
    """A question to answer, or its outcome."""
    if stored.game.traits.is_solo:
        return None
    reply = selectors.replies_to_show(player(request).id, timezone.now()).filter(seat=seat).first()
    if reply is None:
        return None
    context = {"proposal": reply.proposal, "headline": wording.headline(reply), "detail": wording.detail(reply)}
    return Offer(f"proposal-{reply.proposal_id}-{reply.proposal.status}", "together/offers/proposal.html", context)


def notifications(request: HttpRequest, stored: StoredGame, seat: Seat) -> Offer | None:
    """Asked once, after a first turn in a day game, and only on a site that has some way to keep its word."""
    # Browsers allow push without https on their own computer.
    can_tell = settings.MAIL_ENABLED or request.is_secure() or is_only_local(request.build_absolute_uri())
    is_time_to_ask = can_tell and stored.game.has_day_clock and has_played_a_turn(stored, seat)
    if is_time_to_ask and is_undecided(player(request), YOUR_TURN):
        return Offer("notifications", "together/offers/notifications.html")
    return None


def all_here(request: HttpRequest, stored: StoredGame, _seat: Seat) -> Offer | None:
    """About this game if its players are here, and otherwise about another. Nobody is called away from a live one."""
    if stored.game.is_live:
        return None
    user = player(request)
    games = list(selectors.games_with_all_here(user, timezone.now()))
    if not games:
        return None
    is_this_game = stored.game in games
    game = stored.game if is_this_game else games[0]
    context = {"game": game, "is_this_game": is_this_game, "names": display.others_in(game, user)}
    return Offer(f"all-here-{game.id}-{is_this_game}", "together/offers/all_here.html", context, is_passing=True)
