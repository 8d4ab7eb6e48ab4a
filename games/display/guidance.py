"""What to do next, and what is still needed in order to close."""

from django.utils.translation import gettext as _

from buraco import rules


def prompt(view: rules.View) -> str:
    """For the player whose turn it is."""
    if view.phase is rules.Phase.PLAY:
        if view.mode.last_draw_ends_deal and view.stock_size <= view.players * view.mode.cards_drawn:
            return _("This is your last turn to meld. Then discard.")
        return _("Select cards to meld, or one to discard.")
    if view.mode.last_draw_ends_deal and view.stock_size <= view.mode.cards_drawn:
        return _("Draw the last cards, which ends the deal.")
    if not view.pile or view.mode.pile is rules.Pile.NEVER_TAKEN:
        return _("Draw from the stock.")
    if view.mode.pile is rules.Pile.OPEN:
        return _("Draw from the stock, or take the pile.")
    return _("Draw, or take the pile by melding its top card, %(card)s.") % {"card": view.pile[-1].label}


def closing_needs(view: rules.View, side: int) -> list[tuple[str, bool]]:
    """Each condition, and whether the side has met it."""
    mode = view.mode
    if mode.closing_run is None:
        return []
    needs = [(_("Your pot"), view.pot_taken[side])] if view.pot_taken[side] or view.pots_left else []
    run = _("A clean run") if mode.closing_run is rules.ClosingRun.CLEAN else _("Any run")
    return [*needs, (run, rules.has_closing_run(view.melds[side], mode))]
