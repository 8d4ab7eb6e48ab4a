"""What to do next, and how near the end is."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from buraco import rules
from buraco.rules.turns import MOST_IDLE_TAKES

_ROUNDS_OF_WARNING = 2


def prompt(view: rules.View, *, must_draw: bool) -> str:
    """What the player whose turn it is should do next."""
    if view.phase is rules.Phase.PLAY:
        return _("Select cards to meld, or one to discard.")
    if must_draw or not view.pile or view.mode.pile is rules.Pile.NEVER_TAKEN:
        return _("Draw from the stock.")
    if view.mode.pile is rules.Pile.OPEN:
        return _("Draw, or take the pile.")
    top = view.pile[-1]
    if any(top in rules.fitting_cards(meld, view.mode) for meld in view.melds[rules.side_of(view.turn)]):
        return _("Draw, or tap the meld that takes %(card)s.") % {"card": top.label}
    return _("Draw, or meld %(card)s to take the pile.") % {"card": top.label}


def why_draw() -> str:
    """Why the pile is not offered, after too many idle turns."""
    return rules.IllegalMoveError(rules.Reason.MUST_DRAW, turns=MOST_IDLE_TAKES).message


def stock_warning(view: rules.View) -> str:
    """A warning for the player whose turn it is, if the stock is about to run out."""
    if view.mode.last_draw_ends_deal:
        return _("This is your last turn to meld.") if _is_last_turn(view) else ""
    if view.pots_left or view.stock_size > _ROUNDS_OF_WARNING * view.players:
        return ""
    if not view.stock_size:
        return _("The stock is empty: the deal ends with your discard.")
    message = ngettext(
        "%(count)s card is left in the stock, and then the deal ends.",
        "%(count)s cards are left in the stock, and then the deal ends.",
        view.stock_size,
    )
    return message % {"count": view.stock_size}


def _is_last_turn(view: rules.View) -> bool:
    """Whether the stock will be gone by the end of the mover's next draw."""
    left = view.stock_size
    if view.phase is rules.Phase.DRAW:
        left -= view.mode.cards_drawn
    return left <= view.players * view.mode.cards_drawn
