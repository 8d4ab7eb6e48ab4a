"""A meld as it is drawn."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from buraco import rules
from games.display.cards import CardFace


class ShownMeld(NamedTuple):
    faces: tuple[CardFace, ...]
    run: rules.Run | None
    bonus: int
    points: int

    @staticmethod
    def of(meld: rules.Meld, mode: rules.Mode, just_played: Sequence[tuple[rules.Card, int]] = ()) -> "ShownMeld":
        """`just_played` gives the cards to mark, each with its step."""
        return _shown(meld, mode, tuple(just_played))

    @property
    def can_fold(self) -> bool:
        return any(face.is_tucked for face in self.faces)


@lru_cache(4096)
def _shown(meld: rules.Meld, mode: rules.Mode, just_played: tuple[tuple[rules.Card, int], ...]) -> ShownMeld:
    faces = []
    unmarked = list(just_played)
    tucked = tucked_cards(meld)
    for index, card in enumerate(meld.cards):
        step = _pop_step(unmarked, card)
        is_wild = index in meld.wilds
        stands_for = _stands_for(meld, index) if is_wild else None
        faces.append(CardFace(card, is_wild, stands_for, meld.is_set, step, is_tucked=index in tucked))
    return ShownMeld(tuple(faces), meld.run(mode), meld.bonus(mode), meld.points(mode))


def tucked_cards(meld: rules.Meld) -> set[int]:
    """The places that folding hides: all but the ends and the wilds, from which the rest can be told."""
    longest_unfolded = 3 if meld.is_set else 4
    if len(meld) <= longest_unfolded:
        return set()
    return set(range(1, len(meld) - 1)) - set(meld.wilds)


def _pop_step(unmarked: list[tuple[rules.Card, int]], card: rules.Card) -> int | None:
    """The step that played this card, if any. It leaves the list, so that the card's twin is not marked too."""
    for index, (played, step) in enumerate(unmarked):
        if played is card:
            del unmarked[index]
            return step
    return None


def _stands_for(meld: rules.Meld, index: int) -> rules.Card | None:
    """A wild in a set stands for no card in particular, so any natural card serves to give its rank."""
    return meld.stands_for(index) or meld.first_natural
