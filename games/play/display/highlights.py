"""What the browser needs in order to light up melds and ask before a doubtful move. It knows no rules itself."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from buraco import rules

EVERY_SELECTION = "*"
EMPTY_SELECTION = "-"


class MeldMarks(NamedTuple):
    """What the browser is told about one meld. Each field is a list of cards in notation."""

    fits: str
    """Selecting any of these lights the meld up. Cards that fit only together are joined by `+`."""
    dirties: str
    """A selection with any of these may dirty a clean run..."""
    stays_clean: str
    """...unless it is one of these selections, which are sorted and separated by commas."""

    @classmethod
    def of(cls, meld: rules.Meld, view: rules.View) -> Self:
        # Before the draw, pressing a meld takes a closed pile, whose top card then goes on the meld too.
        top = view.pile[-1:] if view.phase is rules.Phase.DRAW else ()
        fits = _fitting(meld, top, view)
        is_clean_run = meld.run(view.mode) and not meld.wilds
        if not is_clean_run:
            return cls(fits, dirties="", stays_clean="")
        return cls(fits, _dirtying(meld, top, view), _clean_selections(meld, top, view))


def discard_doubt(card: rules.Card, view: rules.View) -> str:
    """Why to ask before discarding it: `wild`, `fits`, or nothing."""
    if view.seat is None or len(view.hand) == 1:
        return ""
    if card.can_be_wild:
        return "wild"
    melds = view.melds[rules.side_of(view.seat)]
    return "fits" if any(card in rules.fitting_cards(meld, view.mode) for meld in melds) else ""


def _fitting(meld: rules.Meld, top: rules.Cards, view: rules.View) -> str:
    if not top:
        return " ".join(sorted(rules.fitting_cards(meld, view.mode).intersection(view.hand)))
    if not all(map(meld.could_hold, top)):
        return ""
    candidates = tuple(card for card in view.hand if meld.could_hold(card))
    if not rules.can_extend(meld, top, view.mode):
        return " ".join("+".join(bridge) for bridge in _bridges(meld, top, candidates, view.mode))
    singles = [card for card in sorted(set(candidates)) if rules.can_extend(meld, (*top, card), view.mode)]
    return " ".join([EMPTY_SELECTION, *singles])


def _bridges(meld: rules.Meld, top: rules.Cards, cards: rules.Cards, mode: rules.Mode) -> list[rules.Cards]:
    """The smallest choices of these cards with which the meld takes the pile's top card, each sorted."""
    bridges: list[rules.Cards] = []
    begun: list[rules.Cards] = [()]
    while begun:
        choices = {tuple(sorted((*choice, card))) for choice in begun for card in _without(cards, choice) or ()}
        begun = []
        for choice in sorted(choices):
            if any(_without(choice, bridge) is not None for bridge in bridges):
                continue
            if rules.can_extend(meld, (*top, *choice), mode):
                bridges.append(choice)
            elif rules.can_extend(meld, choice, mode):
                begun.append(choice)
    return bridges


def _dirtying(meld: rules.Meld, top: rules.Cards, view: rules.View) -> str:
    if top and _may_dirty(top[0], meld):
        return EVERY_SELECTION
    return " ".join(card for card in sorted(set(view.hand)) if _may_dirty(card, meld))


def _clean_selections(meld: rules.Meld, top: rules.Cards, view: rules.View) -> str:
    selections = set()
    for added in _clean_additions(meld, (*top, *view.hand), view.mode):
        from_hand = _without(added, top)
        if from_hand is not None:
            selections.add(" ".join(from_hand) or EMPTY_SELECTION)
    return ",".join(sorted(selections))


def _may_dirty(card: rules.Card, meld: rules.Meld) -> bool:
    """Whether adding the card could dirty the meld. A plain card can, by making a wild of the 2 at its end."""
    has_loose_two = not meld.is_set and meld.cards[0].can_be_wild
    return card.can_be_wild or (has_loose_two and meld.could_hold(card) and card not in meld.cards)


def _clean_additions(meld: rules.Meld, cards: rules.Cards, mode: rules.Mode) -> Iterator[rules.Cards]:
    """Every choice of these cards that the meld takes with no wild, each sorted."""
    seen: set[rules.Cards] = set()
    growing: list[tuple[rules.Meld, rules.Cards]] = [(meld, ())]
    while growing:
        current, added = growing.pop()
        left = set(_without(cards, added) or ())
        for card in rules.fitting_cards(current, mode) & left:
            longer = rules.extend(current, (card,), mode)
            choice = tuple(sorted((*added, card)))
            if not longer.wilds and choice not in seen:
                seen.add(choice)
                growing.append((longer, choice))
                yield choice


def _without(cards: rules.Cards, removed: rules.Cards) -> rules.Cards | None:
    """The cards less one copy of each removed card, or None if one of those is not among them."""
    left = list(cards)
    for card in removed:
        if card not in left:
            return None
        left.remove(card)
    return tuple(left)
