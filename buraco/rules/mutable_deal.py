"""Internal. The working copy of a deal that a move changes in place."""

from buraco.rules.cards import Cards
from buraco.rules.deal import Deal
from buraco.rules.sides import side_of


class MutableDeal:
    """A `Deal` whose fields can be set. Copying a frozen one at each step would be most of the cost of a replay.

    A refused move may leave it half changed, so it is then thrown away.
    """

    def __init__(self, deal: Deal) -> None:
        self.mode = deal.mode
        self.hands = list(deal.hands)
        self.stock = deal.stock
        self.turn = deal.turn
        self.phase = deal.phase
        self.melds = list(deal.melds)
        self.pile = deal.pile
        self.pots = deal.pots
        self.pot_taken = list(deal.pot_taken)
        self.pot_unused = deal.pot_unused
        self.barred = deal.barred
        self.idle_takes = deal.idle_takes
        self.ended = deal.ended
        self.vulnerable = deal.vulnerable
        self.must_meld = deal.must_meld

    def as_deal(self) -> Deal:
        return Deal(
            mode=self.mode,
            hands=tuple(self.hands),
            stock=self.stock,
            turn=self.turn,
            phase=self.phase,
            melds=tuple(self.melds),
            pile=self.pile,
            pots=self.pots,
            pot_taken=tuple(self.pot_taken),
            pot_unused=self.pot_unused,
            barred=self.barred,
            idle_takes=self.idle_takes,
            ended=self.ended,
            vulnerable=self.vulnerable,
            must_meld=self.must_meld,
        )

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def side(self) -> int:
        return side_of(self.turn)

    @property
    def pot_is_waiting(self) -> bool:
        """Whether the side to move would pick up a pot on running out of cards."""
        return bool(self.pots) and not self.pot_taken[self.side]

    @property
    def hand(self) -> Cards:
        return self.hands[self.turn]

    @hand.setter
    def hand(self, cards: Cards) -> None:
        self.hands[self.turn] = cards
