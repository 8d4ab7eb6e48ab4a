"""A card as it is drawn, and as it is spoken."""

import re
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from buraco import rules

CARD_IN_TEXT = re.compile("(?:10|[2-9AJQK])[♠♥♦♣]")
_OF_SUIT = {
    "s": gettext_noop("%(rank)s of spades"),
    "h": gettext_noop("%(rank)s of hearts"),
    "d": gettext_noop("%(rank)s of diamonds"),
    "c": gettext_noop("%(rank)s of clubs"),
}
_NAMED_RANKS = {
    "A": gettext_noop("Ace"),
    "J": gettext_noop("Jack"),
    "Q": gettext_noop("Queen"),
    "K": gettext_noop("King"),
}


class CardFace(NamedTuple):
    card: rules.Card
    is_wild: bool
    stands_for: rules.Card | None = None
    """For a wild in a meld. In a set, only its rank counts."""
    in_set: bool = False
    step: int | None = None
    """If another player has just put it here, the step of the animation at which they did."""
    is_tucked: bool = False
    """Whether it shrinks to a sliver when its meld is folded."""

    @classmethod
    def loose(cls, card: rules.Card, step: int | None = None) -> "CardFace":
        """Outside a meld, every card that could be wild is shown as one."""
        return cls(card, card.can_be_wild, step=step)

    @property
    def spoken(self) -> str:
        name = spoken_name(self.card)
        if self.stands_for:
            other = _spoken_rank(self.stands_for) if self.in_set else spoken_name(self.stands_for)
            name = _("%(wild)s, standing for %(card)s") % {"wild": name, "card": other}
        return name if self.step is None else _("%(card)s, just played") % {"card": name}


def spoken_name(card: rules.Card) -> str:
    if card is rules.JOKER:
        return card.label
    return _(_OF_SUIT[card.suit]) % {"rank": _spoken_rank(card)}


def spoken(text: object) -> str:
    """A sentence with its cards spelt out, since screen readers say “K black spade suit”."""
    return CARD_IN_TEXT.sub(lambda found: spoken_name(rules.Card(found[0])), str(text))


def _spoken_rank(card: rules.Card) -> str:
    name = _NAMED_RANKS.get(card.rank_label)
    return _(name) if name else card.rank_label
