"""What to do next."""

from django.utils.translation import gettext as _

from buraco import rules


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
