"""Events in words, for the table's log and for `buraco replay`."""

from buraco.i18n import gettext as _
from buraco.i18n import ngettext
from buraco.rules.cards import label_cards
from buraco.rules.events import Event, EventKind
from buraco.rules.modes import Run


def describe(event: Event, name: str | None) -> str:
    """One or two sentences, which tell whatever the event holds. A `name` of None speaks to the player."""
    sentence = _to_player(event) if name is None else _about_another(event)
    values = {"name": name, "cards": label_cards(event.cards or event.secret), "count": event.count}
    return sentence % values + (f" {_run_made(event.run)}" if event.run else "")


# Whole sentences for each person, because most languages conjugate the verb.
def _to_player(event: Event) -> str:
    return {
        EventKind.DREW: _("You drew %(cards)s."),
        EventKind.TOOK: ngettext(
            "You took the pile of %(count)s card.", "You took the pile of %(count)s cards.", event.count
        ),
        EventKind.LAID: _("You laid %(cards)s."),
        EventKind.ADDED: _("You added %(cards)s."),
        EventKind.DISCARDED: _("You discarded %(cards)s."),
        EventKind.PICKED_UP_POT: _("You picked up a pot."),
        EventKind.CLOSED: _("You closed."),
    }.get(event.kind) or _about_another(event)


def _about_another(event: Event) -> str:
    return {
        EventKind.DREW: _("%(name)s drew %(cards)s.") if event.secret else _("%(name)s drew from the stock."),
        EventKind.TOOK: ngettext(
            "%(name)s took the pile of %(count)s card.", "%(name)s took the pile of %(count)s cards.", event.count
        ),
        EventKind.LAID: _("%(name)s laid %(cards)s."),
        EventKind.ADDED: _("%(name)s added %(cards)s."),
        EventKind.DISCARDED: _("%(name)s discarded %(cards)s."),
        EventKind.PICKED_UP_POT: _("%(name)s picked up a pot."),
        EventKind.CLOSED: _("%(name)s closed."),
        EventKind.POT_BECAME_STOCK: _("The stock ran out, and a pot took its place."),
        EventKind.STOCK_RAN_OUT: _("The stock ran out."),
    }[event.kind]


def _run_made(run: Run) -> str:
    return {
        Run.DIRTY: _("That makes a dirty run."),
        Run.HALF_CLEAN: _("That makes a half-clean run."),
        Run.CLEAN: _("That makes a clean run."),
        Run.ROYAL: _("That makes a royal run."),
        Run.ACE_TO_ACE: _("That makes an ace-to-ace run."),
    }[run]
