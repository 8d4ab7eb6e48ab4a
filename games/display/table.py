"""Everything that the table's templates may use."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from buraco import rules
from games import results
from games.choices import LIVE
from games.display import clocks, guidance, news
from games.display.sheets import Result, Sheet, Standings, sides_from, why_left
from games.display.sides import ShownSide
from games.models import Deal, Seat
from games.names import seat_name
from games.store import News, StoredDeal, StoredGame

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
    _seat: Seat | None
    _news: Sequence[News]
    _selected: rules.Cards = ()

    @classmethod
    def of(cls, stored: StoredGame, seat: Seat | None, selected: rules.Cards = ()) -> Self:
        """A `seat` of None is a spectator. So is a player whose seat a computer has taken."""
        number = None if seat is None or seat.is_computer else seat.number
        steps = [step for _move, step in stored.deal.play_draft(seat)]
        drafted = (News(event) for step in steps for event in step.events)
        view = rules.view(steps[-1].deal if steps else stored.deal.state, number)
        return cls(view, stored, seat, [*stored.deal.news_for(number), *drafted], selected)

    @classmethod
    def of_finished_deal(cls, stored: StoredGame, seat: Seat | None, deal: Deal) -> Self:
        past = replace(stored, earlier_deals=stored.deals[: deal.number - 1], deal=StoredDeal.load(deal))
        return cls(rules.view(past.deal.state, seat.number if seat else None), past, seat, ())

    @property
    def _viewer(self) -> Seat | None:
        return None if self.view.seat is None else self._seat

    @property
    def is_seated(self) -> bool:
        return self._viewer is not None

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
            "is_practice": game.is_practice,
            "is_public": game.is_public,
            "is_live": game.clock == LIVE,
            "bet": game.bet,
        }

    @property
    def version(self) -> int:
        return (self._seat or self._stored.game).version

    @property
    def stamp(self) -> str:
        return clocks.stamp(self._stored, self._seat)

    @cached_property
    def deadline(self) -> clocks.Deadline | None:
        return clocks.Deadline.of(self._stored.game, self._stored.mover)

    @property
    def warning(self) -> str:
        seat = self._seat
        if seat and seat.left_at:
            return f"{why_left(seat, seat)} {results.payout(seat)}"
        return results.miss_warning(seat) if seat and self.may_draw else ""

    @cached_property
    def ours(self) -> ShownSide:
        return ShownSide.of(self.view, sides_from(self._viewer)[0], self._stored.seats, self._turn)

    @cached_property
    def theirs(self) -> ShownSide:
        return ShownSide.of(self.view, sides_from(self._viewer)[1], self._stored.seats, self._turn)

    @property
    def pots(self) -> range:
        return range(self.view.pots_left)

    # The turn

    @property
    def _turn(self) -> int | None:
        return None if self._stored.deal.row.ending else self.view.turn

    @property
    def is_my_turn(self) -> bool:
        return self._turn is not None and self._turn == self.view.seat

    @property
    def waiting_for(self) -> str:
        return "" if self._turn is None or self.is_my_turn else seat_name(self._stored.seats[self._turn])

    @property
    def is_waiting_for_computer(self) -> bool:
        return self._turn is not None and self._stored.seats[self._turn].is_computer

    @property
    def may_draw(self) -> bool:
        return self.is_my_turn and self.view.phase is rules.Phase.DRAW

    @property
    def may_play(self) -> bool:
        return self.is_my_turn and self.view.phase is rules.Phase.PLAY

    @property
    def may_undo(self) -> bool:
        return bool(self._seat and self._seat.draft)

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
        return guidance.closing_needs(self.view, self._viewer.side) if self._viewer else []

    @property
    def hand(self) -> list[HeldCard]:
        fresh, selected = news.fresh_cards([item.event for item in self._news], self.view.seat), list(self._selected)
        cards = sorted(self.view.hand, key=rules.by_suit if self.view.mode.sequences else rules.by_rank)
        return [HeldCard(card, _take_out(fresh, card), _take_out(selected, card)) for card in cards]

    @property
    def is_hand_crowded(self) -> bool:
        return len(self.view.hand) > _CROWDED_HAND

    @cached_property
    def log(self) -> list[str]:
        return news.tell(self._news, self._stored.seats, self._viewer)

    @property
    def recap(self) -> list[str]:
        """What the others did or, in the middle of the viewer's own turn, its latest step."""
        return self.log[-1:] if self.may_play else self.log

    # Scores

    @cached_property
    def result(self) -> Result:
        return Result.of(self._stored, self._seat)

    @cached_property
    def sheet(self) -> Sheet:
        return Sheet.of(self._stored, self._stored.deal.row, self._viewer)

    @cached_property
    def last_sheet(self) -> Sheet | None:
        """The previous deal's sheet, until the viewer has begun to play this one."""
        stored, viewer = self._stored, self._viewer
        if viewer is None or not stored.earlier_deals or self.may_play or stored.deal.hands[viewer.number].news_from:
            return None
        return Sheet.of(stored, stored.earlier_deals[-1], viewer)

    @cached_property
    def standings(self) -> Standings:
        return Standings.of(self._stored, self._viewer)


def _take_out(cards: list[rules.Card], card: rules.Card) -> bool:
    """Marks one copy of a card for each time that it is listed."""
    if found := card in cards:
        cards.remove(card)
    return found
