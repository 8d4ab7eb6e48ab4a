"""All that a seat knows when it decides. The search is given nothing else."""

from collections import Counter
from dataclasses import dataclass, replace
from hashlib import blake2b
from itertools import islice
from typing import Self

from buraco.bots.matches import Match
from buraco.bots.memory import remember
from buraco.bots.questions import History, Question
from buraco.i18n import gettext as _
from buraco.rules import Action, Card, Cards, Deal, Move, Phase, RecordError, View, by_suit, side_of


@dataclass(frozen=True, slots=True, kw_only=True)
class Knowledge:
    view: View
    match: Match
    pile: Cards
    """As far down as it is known."""
    shown: tuple[Cards, ...]
    """For each seat, the cards that it was seen to pick up and still holds."""
    has_had_turn: tuple[bool, ...]
    idle_takes: int
    unseen: Cards
    """The rest of the pack."""

    @classmethod
    def of(cls, seen: View, history: History, match: Match) -> Self:
        """Raises `RecordError` if no deal could look like this. The view overrules the history."""
        seen = replace(seen, hand=_in_order(Counter(seen.hand)))
        memory = remember(seen, history)
        unseen = _not_in_view(seen)

        def claim(cards: list[Card]) -> Cards:
            claimed = []
            for card in cards:
                if unseen[card] > 0:
                    unseen[card] -= 1
                    claimed.append(card)
            return tuple(claimed)

        buried = claim(memory.pile[-seen.pile_size : -1]) if seen.pile_size > len(seen.pile) == 1 else ()
        shown = tuple(
            _in_order(cards & Counter(seen.hand)) if seat == seen.turn else claim(list(_in_order(cards))[:size])
            for seat, (cards, size) in enumerate(zip(memory.shown, seen.hand_sizes, strict=True))
        )
        knowledge = cls(
            view=seen,
            match=match,
            pile=buried + seen.pile,
            shown=shown,
            has_had_turn=tuple(memory.has_had_turn),
            idle_takes=memory.idle_takes,
            unseen=_in_order(unseen),
        )
        if knowledge.stock_size < (seen.phase is Phase.DRAW):
            raise RecordError(_("The pack has too few cards for these hands, pots, pile and stock."))
        return knowledge

    @property
    def pot_is_waiting(self) -> bool:
        return self.view.pots_left > 0 and not self.view.pot_taken[side_of(self.view.turn)]

    @property
    def missing(self) -> list[int]:
        """How many unseen cards each seat holds."""
        seen = self.view
        return [0 if seat == seen.turn else size - len(self.shown[seat]) for seat, size in enumerate(seen.hand_sizes)]

    @property
    def buried(self) -> int:
        """How many unseen cards the pile holds."""
        return self.view.pile_size - len(self.pile)

    @property
    def stock_size(self) -> int:
        """A view does not tell that a set position's pots are small, so its stock may have to give way to them."""
        seen = self.view
        elsewhere = sum(self.missing) + self.buried + seen.pots_left * seen.mode.hand_size
        return min(seen.stock_size, len(self.unseen) - elsewhere)

    def any_deal(self) -> Deal:
        """One of the deals that fit, for asking the real rules what is legal."""
        seen, unseen = self.view, iter(self.unseen)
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
        )

    def dice(self, seed: int) -> int:
        """A number above 0 that is the same in every process."""
        seen = self.view
        text = " ".join(map(str, (seed, seen.turn, seen.stock_size, *seen.hand, *self.pile)))
        return int.from_bytes(blake2b(text.encode(), digest_size=7).digest()) | 1


def rewound(question: Question) -> tuple[Knowledge, list[Move]]:
    """What the seat knew when it last saw a new card, and the melding that it has done since."""
    seen, history = question.view, question.history
    memory, start = remember(seen, history), len(history)
    if memory.explains(seen):
        fresh = {event.move for event in memory.pot_events}
        while start and history[start - 1][1].action in (Action.MELD, Action.ADD) and start - 1 not in fresh:
            start -= 1
    made = [move for _seat, move in history[start:]]
    if made:
        seen = _before(made, seen, history[:start])
    return Knowledge.of(seen, history[:start], question.match), made


def _before(made: list[Move], seen: View, history: History) -> View:
    hand = seen.hand + tuple(card for move in made for card in move.cards)
    sizes = tuple(len(hand) if seat == seen.turn else size for seat, size in enumerate(seen.hand_sizes))
    memory = remember(seen, history)
    taken = memory.last_taken if history and history[-1][1].action is Action.TAKE else []
    barred = taken[0] if len(taken) == 1 and hand.count(taken[0]) == 1 else None
    return replace(seen, hand=hand, hand_sizes=sizes, melds=tuple(map(tuple, memory.melds)), barred=barred)


def _not_in_view(seen: View) -> Counter[Card]:
    """The kernel checks no bounds, so a view that is not of a real deal has to stop here."""
    unseen = Counter(seen.mode.pack)
    unseen.subtract([*seen.hand, *seen.pile, *(card for side in seen.melds for meld in side for card in meld.cards)])
    if surplus := -unseen:
        raise RecordError(_("The pack has too few copies of %(card)s.") % {"card": min(surplus)})
    if (
        seen.hand_sizes[seen.turn] != len(seen.hand)
        or not bool(seen.pile_size) <= len(seen.pile) <= seen.pile_size
        or seen.pots_left > seen.mode.pots
        or (0 in seen.hand_sizes and seen.mode.closing_run)
        or not (seen.hand or seen.phase is Phase.DRAW)
    ):
        raise RecordError(_("The counts of cards and pots do not fit the mode, the hand and the pile."))
    return unseen


def _in_order(cards: Counter[Card]) -> Cards:
    """So that the order in which the cards arrived never changes a decision."""
    return tuple(sorted(cards.elements(), key=by_suit))
