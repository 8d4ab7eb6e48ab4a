"""Whatever a player must not miss, and the cards alone would not tell them."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from buraco import rules
from buraco.rules import EventKind
from buraco.rules.turns import MOST_IDLE_TAKES
from games import results
from games.clocks.display import Deadline
from games.models import Seat
from games.play import splitting
from games.play.display import turn_log
from games.store import LogEvent, StoredGame

_ROUNDS_OF_WARNING = 2


def warning(stored: StoredGame, seat: Seat | None, view: rules.View, log: Sequence[LogEvent]) -> str:
    if seat and seat.left_at:
        return f"{results.why_left(seat, seat)} {results.payout(seat)}"
    sentences = [line.text for line in turn_log.departures(stored)]
    sentences.append(_last_lap(stored, seat))
    if deadline := Deadline.of(stored.game, stored.mover):
        sentences.append(deadline.idle_warning)
    if seat:
        sentences += _for_player(stored, seat, view, log)
    return " ".join(filter(None, sentences))


def must_draw(stored: StoredGame) -> bool:
    """Whether so many turns have been idle that the pile is not offered."""
    return stored.deal.state.idle_takes >= MOST_IDLE_TAKES


def _last_lap(stored: StoredGame, seat: Seat | None) -> str:
    game = stored.game
    if game.turns_left is None:
        return ""
    if seat is not None and seat == stored.mover and game.turns_left <= game.players:
        return _("Time is up. This is your last turn.")
    message = ngettext(
        "Time is up. Last lap: %(count)s turn to go.", "Time is up. Last lap: %(count)s turns to go.", game.turns_left
    )
    return message % {"count": game.turns_left}


def _for_player(stored: StoredGame, seat: Seat, view: rules.View, log: Sequence[LogEvent]) -> Iterator[str]:
    is_to_move = stored.mover == seat
    has_drawn = is_to_move and view.phase is rules.Phase.PLAY
    own = [item for item in log if item.event.seat == seat.number]
    if not has_drawn and any(item.is_automatic for item in own):
        yield _("Your time ran out, so the computer played for you.")
    if has_drawn:
        yield _how_split(own, view.mode)
    has_melded_into_pot = has_drawn and bool(own) and own[-1].event.kind is EventKind.PICKED_UP_POT
    has_discarded_into_pot = not is_to_move and seat.number in view.pot_unused
    if has_melded_into_pot or has_discarded_into_pot:
        yield _("You picked up a pot.")
    if is_to_move:
        yield _stock_warning(view)
    if is_to_move and not has_drawn:
        yield results.miss_warning(seat)
        if must_draw(stored):
            yield rules.IllegalMoveError(rules.Reason.MUST_DRAW, turns=MOST_IDLE_TAKES).message


def _how_split(own: Sequence[LogEvent], mode: rules.Mode) -> str:
    """The melds that the player's latest move laid, if the site split their cards into several."""
    laid = [item.event.cards for item in own if item.move == own[-1].move and item.event.kind is EventKind.LAID]
    if len(laid) <= 1:
        return ""
    return _("Your cards went down as %(melds)s.") % {"melds": splitting.with_points(laid, mode)}


def _stock_warning(view: rules.View) -> str:
    """A warning for the player whose turn it is, if the stock is about to run out."""
    if view.mode.last_draw_ends_deal:
        return _("This is your last turn to meld.") if _is_last_turn(view) else ""
    stock_end = view.mode.stock_end
    to_draw = view.stock_size - stock_end.cards_never_drawn
    will_refill = stock_end is rules.StockEnd.REFILL and view.pots_left
    if will_refill or to_draw > _ROUNDS_OF_WARNING * view.players:
        return ""
    if stock_end is rules.StockEnd.TWO_LEFT:
        return _two_left_warning(to_draw)
    if not view.stock_size:
        return _("The stock is empty: the deal ends with your discard.")
    message = ngettext(
        "%(count)s card is left in the stock, and then the deal ends.",
        "%(count)s cards are left in the stock, and then the deal ends.",
        view.stock_size,
    )
    return message % {"count": view.stock_size}


def _two_left_warning(to_draw: int) -> str:
    if to_draw <= 0:
        return _("The stock’s last two cards are not played: the deal ends with your discard.")
    message = ngettext(
        "%(count)s more card can be drawn, and then the deal ends.",
        "%(count)s more cards can be drawn, and then the deal ends.",
        to_draw,
    )
    return message % {"count": to_draw}


def _is_last_turn(view: rules.View) -> bool:
    """Whether the stock will be gone by the end of the mover's next draw."""
    left = view.stock_size
    if view.phase is rules.Phase.DRAW:
        left -= view.mode.cards_drawn
    return left <= view.players * view.mode.cards_drawn
