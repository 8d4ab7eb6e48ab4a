"""All that a seat knows when it decides. The search is given nothing else."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from hashlib import blake2b
from itertools import islice
from typing import Self

from buraco.bots.matches import Match
from buraco.bots.memory import remember
from buraco.bots.questions import History, Question
from buraco.i18n import gettext as _
from buraco.rules import Action, Card, Cards, Deal, Move, Phase, Pile, RecordError, View, by_suit
from buraco.rules.modes import allows_closing


@dataclass(frozen=True, slots=True, kw_only=True)
class Knowledge:
    view: View
    match: Match
    pile: Cards
    """The pile, as far down as it is known."""
    shown: tuple[Cards, ...]
    """For each seat, the cards that it was seen to pick up and still holds."""
    turns_had: tuple[int, ...]
    """For each seat, how many turns it has finished with its present hand."""
    passed: tuple[frozenset[Card], ...]
    """For each seat, the cards that it discarded in those turns, or left on top of the pile."""
    idle_takes: int
    unseen: Cards
    """The rest of the pack."""

    @classmethod
    def of(cls, seen: View, history: History, match: Match, up_card: Card | None = None) -> Self:
        """Put a view and its history together. Where they disagree, the view is believed.

        Raises `RecordError` if no deal could look like this.
        """
        seen = replace(seen, hand=_in_order(Counter(seen.hand)))
        memory = remember(seen, history, up_card=up_card)
        unseen = _not_in_view(seen)
        _check_counts(seen)

        buried: Cards = ()
        only_top_shows = len(seen.pile) == 1 and seen.pile_size > 1
        if only_top_shows:
            buried = _take_from(unseen, memory.pile[-seen.pile_size : -1])
        shown = []
        for seat, picked_up in enumerate(memory.shown):
            if seat == seen.turn:
                shown.append(_in_order(picked_up & Counter(seen.hand)))
            else:
                shown.append(_take_from(unseen, _in_order(picked_up)[: seen.hand_sizes[seat]]))

        knowledge = cls(
            view=seen,
            match=match,
            pile=buried + seen.pile,
            shown=tuple(shown),
            turns_had=tuple(memory.turns_had),
            passed=tuple(map(frozenset, memory.passed)),
            idle_takes=memory.idle_takes,
            unseen=_in_order(unseen),
        )
        smallest_stock = 1 if seen.phase is Phase.DRAW else 0
        if knowledge.stock_size < smallest_stock:
            raise RecordError(_("The pack has too few cards for these hands, pots, pile and stock."))
        return knowledge

    @classmethod
    def behind(cls, question: Question) -> Self:
        """What the seat that is asked knows now."""
        return cls.of(question.view, question.history, question.match, question.up_card)

    @property
    def missing(self) -> list[int]:
        """How many unseen cards each seat holds."""
        missing = [size - len(shown) for size, shown in zip(self.view.hand_sizes, self.shown, strict=True)]
        missing[self.view.turn] = 0
        return missing

    @property
    def buried(self) -> int:
        """How many unseen cards the pile holds."""
        return self.view.pile_size - len(self.pile)

    @property
    def stock_size(self) -> int:
        """How many unseen cards to deal to the stock.

        Pots are dealt whole, since a view does not give their sizes. In a set position with small pots that can leave
        fewer cards for the stock than the view says.
        """
        seen = self.view
        elsewhere = sum(self.missing) + self.buried + seen.pots_left * seen.mode.hand_size
        return min(seen.stock_size, len(self.unseen) - elsewhere)

    def any_deal(self) -> Deal:
        """One of the deals that fit what is known, for asking the real rules what is legal."""
        seen = self.view
        unseen = iter(self.unseen)
        hands = [(*shown, *islice(unseen, missing)) for shown, missing in zip(self.shown, self.missing, strict=True)]
        hands[seen.turn] = seen.hand
        return Deal(
            mode=seen.mode,
            hands=tuple(hands),
            pile=(*islice(unseen, self.buried), *self.pile),
            pots=tuple(tuple(islice(unseen, seen.mode.hand_size)) for _pot in range(seen.pots_left)),
            stock=tuple(islice(unseen, self.stock_size)),
            turn=seen.turn,
            phase=seen.phase,
            melds=seen.melds,
            pot_taken=seen.pot_taken,
            pot_unused=seen.pot_unused,
            barred=seen.barred,
            idle_takes=self.idle_takes,
            vulnerable=seen.vulnerable,
            must_meld=seen.must_meld,
        )

    def random_state(self, seed: int) -> int:
        """A start for the kernel's random numbers, which is the same in every process for the same position."""
        seen = self.view
        text = " ".join(map(str, (seed, seen.turn, seen.stock_size, *seen.hand, *self.pile)))
        digest = blake2b(text.encode(), digest_size=7).digest()  # Seven bytes always fit a signed 64-bit integer.
        return int.from_bytes(digest) | 1  # The generator would stay at 0 for ever.


def rewind(question: Question) -> tuple[Knowledge, list[Move]]:
    """What the seat knew when it last saw a new card, and the melding that it has done since."""
    start = _start_of_melding(question)
    earlier = question.history[:start]
    made = [move for _seat, move in question.history[start:]]
    seen = _view_before(start, question) if made else question.view
    return Knowledge.of(seen, earlier, question.match, question.up_card), made


def _start_of_melding(question: Question) -> int:
    """The index in the history of the first of the melds and additions with which it ends, after any pot."""
    seen, history = question.view, question.history
    start = len(history)
    memory = remember(seen, history, up_card=question.up_card)
    if not memory.explains(seen):
        return start
    brought_pots = {event.move for event in memory.pot_events}
    while start > 0:
        _seat, move = history[start - 1]
        if move.action not in (Action.MELD, Action.ADD) or start - 1 in brought_pots:
            break
        start -= 1
    return start


def _view_before(start: int, question: Question) -> View:
    """The view as it was before the melding with which the history ends, from index `start`."""
    seen, history = question.view, question.history
    memory = remember(seen, history, start, question.up_card)
    hand = seen.hand + tuple(card for _seat, move in history[start:] for card in move.all_cards)
    hand_sizes = list(seen.hand_sizes)
    hand_sizes[seen.turn] = len(hand)
    has_just_taken = any(move.action is Action.TAKE for _seat, move in history[start - 1 : start])
    barred = seen.barred
    if has_just_taken and memory.last_taken_size == 1:
        # The memory may lack the card if it was the up card. The view has it for as long as it is barred.
        barred = next((card for card in memory.last_taken if hand.count(card) == 1), barred)
    return replace(
        seen,
        hand=hand,
        hand_sizes=tuple(hand_sizes),
        melds=tuple(map(tuple, memory.melds)),
        barred=barred,
        must_meld=has_just_taken and seen.mode.pile is Pile.OPEN_MELD,
    )


def _not_in_view(seen: View) -> Counter[Card]:
    """The pack less the cards in view. Raises `RecordError` if the view has more copies of a card than the pack."""
    melded = [card for melds in seen.melds for meld in melds for card in meld.cards]
    unseen = Counter(seen.mode.pack)
    unseen.subtract([*seen.hand, *seen.pile, *melded])
    if surplus := [card for card, copies in unseen.items() if copies < 0]:
        raise RecordError(_("The pack has too few copies of %(card)s.") % {"card": min(surplus)})
    return unseen


def _check_counts(seen: View) -> None:
    """Raise `RecordError` for counts that no deal could have. The kernel checks no bounds, so they must stop here."""
    faults = (
        seen.hand_sizes[seen.turn] != len(seen.hand),
        len(seen.pile) > seen.pile_size,
        seen.pile_size > 0 and not seen.pile,
        seen.pots_left > seen.mode.pots,
        0 in seen.hand_sizes and allows_closing(seen.mode),
        seen.phase is Phase.PLAY and not seen.hand,
    )
    if any(faults):
        raise RecordError(_("The counts of cards and pots do not fit the mode, the hand and the pile."))


def _take_from(unseen: Counter[Card], cards: Iterable[Card]) -> Cards:
    """Remove the cards from `unseen`, and return those that were there to remove."""
    taken = []
    for card in cards:
        if unseen[card] > 0:
            unseen[card] -= 1
            taken.append(card)
    return tuple(taken)


def _in_order(cards: Counter[Card]) -> Cards:
    """The cards sorted, so that the order in which they arrived never changes a decision."""
    return tuple(sorted(cards.elements(), key=by_suit))
