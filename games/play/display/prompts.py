"""What to do next."""

from django.utils.translation import gettext as _

from buraco import rules


def prompt(view: rules.View, *, must_draw: bool) -> str:
    """What the player whose turn it is should do next."""
    if view.phase is rules.Phase.PLAY:
        return _after_drawing(view)
    if must_draw or not view.pile or view.mode.pile is rules.Pile.NEVER_TAKEN:
        return _("Draw from the stock.")
    if view.mode.pile is rules.Pile.OPEN:
        return _("Draw, or take the pile.")
    if view.mode.pile is rules.Pile.OPEN_MELD:
        return _("Draw, or take the pile if you can then meld.")
    return _at_closed_pile(view)


def _after_drawing(view: rules.View) -> str:
    if view.must_meld:
        return _("You took the pile, so meld or add a card.")
    if due := rules.opening_due(view, rules.side_of(view.turn)):
        return _("Select melds worth %(points)s, or discard.") % {"points": due}
    return _("Select cards to meld, or one to discard.")


def _at_closed_pile(view: rules.View) -> str:
    side = rules.side_of(view.turn)
    top = view.pile[-1]
    if rules.opening_due(view, side):
        return _("Draw, or open with %(card)s to take the pile.") % {"card": top.label}
    if any(top in rules.fitting_cards(meld, view.mode) for meld in view.melds[side]):
        return _("Draw, or tap the meld that takes %(card)s.") % {"card": top.label}
    return _("Draw, or meld %(card)s to take the pile.") % {"card": top.label}
