from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from buraco import rules
from games.display.cards import CardFace


@dataclass(frozen=True)
class ShownMeld:
    faces: tuple[CardFace, ...]
    run: rules.Run | None
    bonus: int
    points: int

    @classmethod
    def of(cls, meld: rules.Meld, mode: rules.Mode, just_played: Sequence[tuple[rules.Card, int]] = ()) -> Self:
        """`just_played` gives the cards to mark, each with its step."""
        faces, unmarked = [], list(just_played)
        for index, card in enumerate(meld.cards):
            mark = next((mark for mark in unmarked if mark[0] is card), None)
            if mark:
                unmarked.remove(mark)
            is_wild = index in meld.wilds
            stands_for = (meld.stands_for(index) or meld.first_natural) if is_wild else None
            faces.append(CardFace(card, is_wild, stands_for, meld.is_set, mark[1] if mark else None))
        return cls(tuple(faces), meld.run(mode), meld.bonus(mode), meld.points(mode))
