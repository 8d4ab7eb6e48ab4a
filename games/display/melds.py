from dataclasses import dataclass
from typing import Self

from buraco import rules


@dataclass(frozen=True)
class ShownMeld:
    cards: list[tuple[rules.Card, bool]]
    """Each card, and whether it is wild here."""
    run: rules.Run | None
    bonus: int
    points: int

    @classmethod
    def of(cls, meld: rules.Meld, mode: rules.Mode) -> Self:
        cards = [(card, index in meld.wilds) for index, card in enumerate(meld.cards)]
        return cls(cards, meld.run(mode), meld.bonus(mode), meld.points(mode))
