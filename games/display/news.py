"""What has just happened, in words."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from django.utils.translation import gettext as _

from buraco import rules
from games.models import Seat
from games.names import seat_name
from games.store import News


def tell(news: Sequence[News], seats: Sequence[Seat], viewer: Seat | None) -> list[str]:
    lines = []
    for (number, is_automatic), turn in groupby(news, lambda item: (item.event.seat, item.is_automatic)):
        name = None if seats[number] == viewer else seat_name(seats[number])
        if is_automatic:
            late = _("%(name)s ran out of time, so the computer played for them.") % {"name": name}
            lines.append(late if name else _("Your time ran out, so the computer played for you."))
        lines += [rules.describe(event, name) for event in _merged([item.event for item in turn])]
    return lines


def fresh_cards(events: Sequence[rules.Event], seat: int | None) -> list[rules.Card]:
    """The cards that have just come into the seat's hand. A pot is left out, since all of it is new."""
    fresh: list[rules.Card] = []
    for event in events:
        if event.seat != seat:
            continue
        if event.kind in (rules.EventKind.DREW, rules.EventKind.TOOK):
            fresh = [*event.cards, *event.secret]
        elif event.kind is rules.EventKind.PICKED_UP_POT:
            fresh.clear()
        else:
            for card in event.cards:
                if card in fresh:
                    fresh.remove(card)
    return fresh


def _merged(events: Sequence[rules.Event]) -> list[rules.Event]:
    """Cards that one turn put on the same meld one after another read better as one step."""
    merged: list[rules.Event] = []
    for event in events:
        last = merged[-1] if merged else None
        if last and event.kind is rules.EventKind.ADDED and (last.seat, last.meld) == (event.seat, event.meld):
            cards = tuple(sorted(last.cards + event.cards, key=rules.by_suit))
            merged[-1] = replace(last, cards=cards, run=event.run or last.run)
        else:
            merged.append(event)
    return merged
