"""What the browser needs in order to light up melds and ask before a doubtful move. It knows no rules itself."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from buraco import rules

EVERY_SELECTION = "*"


@dataclass(frozen=True)
class MeldMarks:
    """Each is a list of cards in notation."""

    fits: str
    """Selecting any of these lights the meld up."""
    dirties: str
    """A selection with any of these may dirty a clean run..."""
    stays_clean: str
    """...unless it is one of these selections, which are sorted and separated by commas."""

    @classmethod
    def of(cls, meld: rules.Meld, view: rules.View) -> Self:
        """Before the draw, a meld is pressed in order to take a closed pile, whose top card then goes on it too."""
        mode, hand = view.mode, sorted(set(view.hand))
        top = view.pile[-1:] if view.phase is rules.Phase.DRAW else ()
        if top and rules.can_extend(meld, top, mode):
            fits = EVERY_SELECTION
        else:
            fits = " ".join(
                card for card in hand if meld.could_hold(card) and rules.can_extend(meld, (*top, card), mode)
            )
        if meld.wilds or not meld.run(mode):
            return cls(fits, "", "")
        risky = " ".join(card for card in hand if _may_dirty(card, meld))
        clean = (_without(added, top) for added in _clean_additions(meld, (*top, *view.hand), mode))
        return cls(
            fits,
            EVERY_SELECTION if top and _may_dirty(top[0], meld) else risky,
            ",".join(sorted({" ".join(cards) or "-" for cards in clean if cards is not None})),
        )


def discard_doubt(card: rules.Card, view: rules.View) -> str:
    """Why to ask before discarding it: `wild`, `fits`, or nothing."""
    if view.seat is None or len(view.hand) == 1:
        return ""
    if card.can_be_wild:
        return "wild"
    melds = view.melds[rules.side_of(view.seat)]
    return "fits" if any(card in rules.fitting_cards(meld, view.mode) for meld in melds) else ""


def _may_dirty(card: rules.Card, meld: rules.Meld) -> bool:
    """A plain card can too, by turning the natural 2 at the end of a sequence into a wild."""
    has_loose_two = not meld.is_set and meld.cards[0].can_be_wild
    return card.can_be_wild or (has_loose_two and meld.could_hold(card) and card not in meld.cards)


def _clean_additions(meld: rules.Meld, cards: rules.Cards, mode: rules.Mode) -> Iterator[rules.Cards]:
    """Every choice of these cards that the meld takes with no wild, each sorted."""
    seen: set[rules.Cards] = set()
    growing: list[tuple[rules.Meld, rules.Cards]] = [(meld, ())]
    while growing:
        current, added = growing.pop()
        for card in rules.fitting_cards(current, mode) & set(_without(cards, added) or ()):
            longer, choice = rules.extend(current, (card,), mode), tuple(sorted((*added, card)))
            if not longer.wilds and choice not in seen:
                seen.add(choice)
                growing.append((longer, choice))
                yield choice


def _without(cards: rules.Cards, removed: rules.Cards) -> rules.Cards | None:
    left = list(cards)
    for card in removed:
        if card not in left:
            return None
        left.remove(card)
    return tuple(left)
