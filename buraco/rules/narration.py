"""Events in words, for the table's log and for `buraco replay`."""

from buraco.i18n import gettext as _
from buraco.i18n import gettext_noop, ngettext
from buraco.rules.cards import label_cards
from buraco.rules.events import Event, EventKind
from buraco.rules.modes import Run

# Whole sentences for each person, because most languages conjugate the verb.
_TO_PLAYER = {
    EventKind.DREW: gettext_noop("You drew %(cards)s."),
    EventKind.LAID: gettext_noop("You laid %(cards)s."),
    EventKind.ADDED: gettext_noop("You added %(cards)s."),
    EventKind.DISCARDED: gettext_noop("You discarded %(cards)s."),
    EventKind.PICKED_UP_POT: gettext_noop("You picked up a pot."),
    EventKind.CLOSED: gettext_noop("You closed."),
}
_ABOUT_ANOTHER = {
    EventKind.DREW: gettext_noop("%(name)s drew %(cards)s."),
    EventKind.LAID: gettext_noop("%(name)s laid %(cards)s."),
    EventKind.ADDED: gettext_noop("%(name)s added %(cards)s."),
    EventKind.DISCARDED: gettext_noop("%(name)s discarded %(cards)s."),
    EventKind.PICKED_UP_POT: gettext_noop("%(name)s picked up a pot."),
    EventKind.CLOSED: gettext_noop("%(name)s closed."),
    EventKind.POT_BECAME_STOCK: gettext_noop("The stock ran out, and a pot took its place."),
    EventKind.STOCK_RAN_OUT: gettext_noop("The stock ran out."),
}
_RUN_MADE = {
    Run.DIRTY: gettext_noop("That makes a dirty run."),
    Run.HALF_CLEAN: gettext_noop("That makes a half-clean run."),
    Run.CLEAN: gettext_noop("That makes a clean run."),
    Run.ROYAL: gettext_noop("That makes a royal run."),
    Run.ACE_TO_ACE: gettext_noop("That makes an ace-to-ace run."),
}


def describe(event: Event, name: str | None) -> str:
    """One or two sentences, which tell whatever the event holds. A `name` of None speaks to the player."""
    values = {"name": name, "cards": label_cards(event.cards or event.secret), "count": event.count}
    sentence = _sentence(event, to_player=name is None) % values
    if event.run:
        return sentence + " " + _(_RUN_MADE[event.run])
    return sentence


def _sentence(event: Event, *, to_player: bool) -> str:
    if event.kind is EventKind.TOOK:
        if to_player:
            return ngettext(
                "You took the pile of %(count)s card.", "You took the pile of %(count)s cards.", event.count
            )
        return ngettext(
            "%(name)s took the pile of %(count)s card.", "%(name)s took the pile of %(count)s cards.", event.count
        )
    if event.kind is EventKind.STOCK_RAN_OUT and event.count:
        return ngettext(
            "The stock is down to %(count)s card, which ends the deal.",
            "The stock is down to %(count)s cards, which ends the deal.",
            event.count,
        )
    if event.kind is EventKind.DREW and not event.secret:
        return _("You drew from the stock.") if to_player else _("%(name)s drew from the stock.")
    if to_player and event.kind in _TO_PLAYER:
        return _(_TO_PLAYER[event.kind])
    return _(_ABOUT_ANOTHER[event.kind])
