"""Everything that the table's templates may use."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from buraco import rules
from games.display import guidance, news
from games.display.names import seat_name, side_name
from games.display.sheets import Sheet, verdict
from games.display.sides import ShownSide
from games.models import Deal, Seat
from games.store import StoredDeal, StoredGame, scores_of

_CROWDED_HAND = 14


@dataclass(frozen=True)
class HeldCard:
    card: rules.Card
    is_fresh: bool
    is_selected: bool


@dataclass(frozen=True)
class TablePage:
    """Built from the seat's view and its share of the events. Templates cannot reach a name that begins with `_`."""

    view: rules.View
    _stored: StoredGame
    _seat: Seat
    _events: Sequence[rules.Event]
    _selected: rules.Cards = ()

    @classmethod
    def of(cls, stored: StoredGame, seat: Seat, selected: rules.Cards = ()) -> Self:
        steps = [step for _move, step in stored.deal.play_draft(seat)]
        events = [*stored.deal.news_for(seat.number), *(event for step in steps for event in step.events)]
        view = rules.view(steps[-1].deal if steps else stored.deal.state, seat.number)
        return cls(view, stored, seat, events, selected)

    @classmethod
    def of_finished_deal(cls, stored: StoredGame, seat: Seat, deal: Deal) -> Self:
        past = replace(stored, earlier_deals=stored.deals[: deal.number - 1], deal=StoredDeal.load(deal))
        return cls(rules.view(past.deal.state, seat.number), past, seat, ())

    # The game

    @cached_property
    def game(self) -> dict[str, object]:
        game = self._stored.game
        return {
            "id": game.id,
            "url": game.get_absolute_url(),
            "length": game.get_length_display(),
            "has_several_deals": game.length > 1,
            "deal_number": self._stored.deal.row.number,
            "is_over": game.is_over,
        }

    @property
    def version(self) -> int:
        return self._seat.version

    @cached_property
    def ours(self) -> ShownSide:
        return ShownSide.of(self.view, self._seat.side, self._stored.seats, self._turn)

    @cached_property
    def theirs(self) -> ShownSide:
        return ShownSide.of(self.view, 1 - self._seat.side, self._stored.seats, self._turn)

    @property
    def pots(self) -> range:
        return range(self.view.pots_left)

    # The turn

    @property
    def _turn(self) -> int | None:
        return None if self._stored.deal.row.ending else self.view.turn

    @property
    def is_my_turn(self) -> bool:
        return self._turn == self._seat.number

    @property
    def waiting_for(self) -> str:
        return "" if self._turn is None or self.is_my_turn else seat_name(self._stored.seats[self._turn])

    @property
    def may_draw(self) -> bool:
        return self.is_my_turn and self.view.phase is rules.Phase.DRAW

    @property
    def may_play(self) -> bool:
        return self.is_my_turn and self.view.phase is rules.Phase.PLAY

    @property
    def may_undo(self) -> bool:
        return bool(self._seat.draft)

    @cached_property
    def take_action(self) -> str:
        """The value of the button that takes the pile, where there is one."""
        if not (self.may_draw and self.view.pile):
            return ""
        actions = {rules.Pile.OPEN: rules.Action.TAKE, rules.Pile.CLOSED: rules.Action.TAKE_MELD}
        return actions.get(self.view.mode.pile, "")

    @cached_property
    def add_action(self) -> str:
        """What pressing one of the side's melds does, if anything."""
        if self.take_action == rules.Action.TAKE_MELD:
            return rules.Action.TAKE_ADD
        return rules.Action.ADD if self.may_play else ""

    @property
    def prompt(self) -> str:
        return guidance.prompt(self.view)

    @property
    def closing_needs(self) -> list[tuple[str, bool]]:
        return guidance.closing_needs(self.view, self._seat.side)

    @property
    def hand(self) -> list[HeldCard]:
        fresh, selected = news.fresh_cards(self._events, self._seat.number), list(self._selected)
        cards = sorted(self.view.hand, key=rules.by_suit if self.view.mode.sequences else rules.by_rank)
        return [HeldCard(card, _take_out(fresh, card), _take_out(selected, card)) for card in cards]

    @property
    def is_hand_crowded(self) -> bool:
        return len(self.view.hand) > _CROWDED_HAND

    @cached_property
    def log(self) -> list[str]:
        return news.tell(self._events, self._stored.seats, self._seat)

    @property
    def recap(self) -> list[str]:
        """What the others did or, in the middle of the viewer's own turn, its latest step."""
        return self.log[-1:] if self.may_play else self.log

    # Scores

    @property
    def verdict(self) -> str:
        return verdict(self._stored.game, self._seat)

    @property
    def has_won(self) -> bool:
        return self._stored.game.winner == self._seat.side

    @cached_property
    def sheet(self) -> Sheet:
        return Sheet.of(self._stored, self._stored.deal.row, self._seat)

    @cached_property
    def last_sheet(self) -> Sheet | None:
        """The previous deal's sheet, until the viewer has begun to play this one."""
        stored = self._stored
        has_played = self.may_play or stored.deal.hands[self._seat.number].news_from > 0
        if has_played or not stored.earlier_deals:
            return None
        return Sheet.of(stored, stored.earlier_deals[-1], self._seat)

    @cached_property
    def standings(self) -> dict[str, object]:
        """Each deal that was played out and the totals, with the viewer's side first."""
        order = (self._seat.side, 1 - self._seat.side)
        counted = [deal for deal in self._stored.deals if deal.ending not in ("", Deal.Ending.ABANDONED)]
        rows = [(deal.number, [scores_of(deal)[side] for side in order]) for deal in counted]
        return {
            "sides": [side_name(self._stored.seats, side, self._seat) for side in order],
            "deals": rows,
            "totals": rules.totals([points for _number, points in rows]),
        }


def _take_out(cards: list[rules.Card], card: rules.Card) -> bool:
    """Marks one copy of a card for each time that it is listed."""
    if found := card in cards:
        cards.remove(card)
    return found
