"""Positions and moves to the kernel's numbers, and back."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby
from typing import TypeAlias

import numpy as np

from buraco.bots.kernel.engine.rulebook import BY_CODE, CODES, JOKER_CODES, rulebook
from buraco.bots.kernel.engine.turns import summarise_melds
from buraco.bots.kernel.layout import DealState, Unseen
from buraco.bots.kernel.steps import DISCARD, DRAW, PUT, TAKE, pack_step, unpack_step
from buraco.bots.kernel.structs import Array
from buraco.bots.questions import meld_by_meld
from buraco.bots.search.knowledge import Knowledge
from buraco.rules import (
    JOKER,
    Action,
    Card,
    Move,
    Phase,
    Pile,
    View,
    by_suit,
    card_points,
    extend,
    lay,
    opening_due,
    side_of,
    table_points,
)

Steps: TypeAlias = tuple[int, ...]


def encode(knowledge: Knowledge, seed: int = 0) -> tuple[DealState, Unseen]:
    """The deal without the cards that the seat has not seen, and those cards."""
    seen = knowledge.view
    state = DealState.blank()
    state.players = seen.players
    state.turn = seen.turn
    state.has_drawn = seen.phase is Phase.PLAY
    state.must_meld = seen.must_meld
    state.idle_takes = knowledge.idle_takes
    state.stock_size = knowledge.stock_size
    state.pots_left = seen.pots_left
    state.pot_taken[:] = seen.pot_taken
    state.pot_unused[list(seen.pot_unused)] = True

    jokers = iter(JOKER_CODES)
    _encode_hands_and_pile(state, knowledge, jokers)
    _encode_melds(state, knowledge)

    unseen = Unseen.blank()
    unseen.total = len(knowledge.unseen)
    unseen.cards[: unseen.total] = _codes(knowledge.unseen, jokers)
    unseen.buried = knowledge.buried
    unseen.missing[: seen.players] = knowledge.missing
    unseen.random_state = knowledge.random_state(seed)
    return state, unseen


def _encode_hands_and_pile(state: DealState, knowledge: Knowledge, jokers: Iterator[int]) -> None:
    seen = knowledge.view
    # The mover's jokers are numbered first and the pile's next, which `to_steps` relies on.
    hand = _codes(seen.hand, jokers)
    pile = _codes(knowledge.pile, jokers)
    state.pile[knowledge.buried : seen.pile_size] = pile
    state.pile_size = seen.pile_size
    state.pile_cards = _mask(pile)
    state.barred = _mask(code for code in hand if BY_CODE[code] is seen.barred)
    for seat, shown in enumerate(knowledge.shown):
        codes = hand if seat == seen.turn else _codes(shown, jokers)
        state.held[seat] = len(codes)
        state.once[seat] = _mask(codes)
        state.twice[seat] = _mask(code for code, copies in Counter(codes).items() if copies > 1)
        state.shown[seat] = _mask_without_jokers(shown)
        state.passed[seat] = _mask_without_jokers(knowledge.passed[seat])
        state.turns_had[seat] = knowledge.turns_had[seat]


def _encode_melds(state: DealState, knowledge: Knowledge) -> None:
    mode = knowledge.view.mode
    book = rulebook(mode)
    for side, melds in enumerate(knowledge.view.melds):
        state.melds[side, : len(melds)] = [book.number(meld) for meld in melds]
        state.meld_count[side] = len(melds)
        state.points[side] = table_points(melds, mode)
        state.opening_due[side] = opening_due(knowledge.view, side)
        state.head_start[side] = knowledge.match.head_start(side)
        summarise_melds(state, book.rules, side)
    melded = Counter(card for melds in knowledge.view.melds for meld in melds for card in meld.cards)
    state.melded_once = _mask_without_jokers(melded)
    state.melded_twice = _mask_without_jokers(card for card, copies in melded.items() if copies > 1)


def to_steps(moves: Iterable[Move], seen: View) -> Steps:
    """Encode legal moves of one turn. They may play only cards that the seat can see."""
    book = rulebook(seen.mode)
    jokers = iter(JOKER_CODES)
    melds = list(seen.melds[side_of(seen.turn)])
    steps = []
    for move in chain.from_iterable(map(meld_by_meld, moves)):
        cards = move.cards
        if move.action is Action.DRAW:
            steps.append(DRAW)
        elif move.action.begins_turn:
            steps.append(TAKE)
        if move.action in (Action.TAKE_MELD, Action.TAKE_ADD):
            cards += seen.pile[-1:]
        codes = _codes(cards, jokers)
        if move.action is Action.DISCARD:
            steps.append(discard_step(codes[0]))
        elif cards:
            if move.meld is None:
                place = len(melds)
                melds.append(lay(cards, seen.mode))
            else:
                place = move.meld
                melds[place] = extend(melds[place], cards, seen.mode)
            number = book.number(melds[place])
            steps += [pack_step(PUT, code, place, number) for code in codes]
    return tuple(steps)


def to_moves(steps: Steps, seen: View) -> list[Move]:
    """Decode one turn's steps."""
    return list(_with_opening_joined(_small_moves(steps, seen), seen))


def _with_opening_joined(moves: Iterable[Move], seen: View) -> Iterator[Move]:
    """Make one move of the first melds and additions, as far as they are needed to open."""
    missing = opening_due(seen, side_of(seen.turn))
    opening: list[Move] = []
    for move in moves:
        if missing <= 0 or move.action in (Action.DRAW, Action.TAKE, Action.DISCARD):
            yield move
            continue
        if move.meld is None:
            opening.append(move)
        else:
            added_to = opening[move.meld]
            opening[move.meld] = replace(added_to, cards=tuple(sorted(added_to.cards + move.cards, key=by_suit)))
        top = seen.pile[-1:] if move.action is Action.TAKE_MELD else ()
        missing -= card_points(move.cards + top, seen.mode)
        if missing <= 0:
            yield replace(opening[0], more_melds=tuple(other.cards for other in opening[1:]))


def _small_moves(steps: Steps, seen: View) -> list[Move]:
    """Steps in a row that put cards on the same meld make one move."""
    moves: list[Move] = []
    meld_count = len(seen.melds[side_of(seen.turn)])
    top = None  # The top card of a closed pile, from when it is taken until it is played.
    for (action, place, _meld), group in groupby(steps, _without_card):
        cards = sorted((BY_CODE[card_of(step)] for step in group), key=by_suit)
        if action == DRAW:
            moves.append(Move(Action.DRAW))
        elif action == DISCARD:
            moves.append(Move(Action.DISCARD, tuple(cards)))
        elif action == TAKE and seen.mode.pile is Pile.CLOSED:
            top = seen.pile[-1]
        elif action == TAKE:
            moves.append(Move(Action.TAKE))
        elif place < meld_count:
            moves.append(_melding_move(cards, place, top))
            top = None
        else:
            moves.append(_melding_move(cards, None, top))
            meld_count = place + 1
            top = None
    return moves


def _melding_move(cards: list[Card], meld: int | None, top: Card | None) -> Move:
    if top is None:
        return Move(Action.MELD if meld is None else Action.ADD, tuple(cards), meld)
    cards.remove(top)  # A take names only the cards from the hand.
    return Move(Action.TAKE_MELD if meld is None else Action.TAKE_ADD, tuple(cards), meld)


def _without_card(step: int) -> tuple[int, int, int]:
    action, _card, place, meld = unpack_step(step)
    return action, place, meld


def card_of(step: int) -> int:
    _action, card, _place, _meld = unpack_step(step)
    return card


def target_of(step: int) -> tuple[int, int]:
    """The place on the table where a step puts its card, and the meld that results."""
    _action, _card, place, meld = unpack_step(step)
    return place, meld


def discard_step(card: int) -> int:
    return pack_step(DISCARD, card, 0, 0)


def without_discard(steps: Steps) -> Steps:
    return tuple(step for step in steps if unpack_step(step)[0] != DISCARD)


def steps_taken(state: DealState) -> Steps:
    return tuple(state.steps[: state.step_count].tolist())


def as_rows(plans: Sequence[Steps]) -> Array:
    """The plans as the kernel takes them: a row each, padded with 0."""
    rows = np.zeros((len(plans), max(map(len, plans))), np.int64)
    for row, steps in zip(rows, plans, strict=True):
        row[: len(steps)] = steps
    return rows


def _codes(cards: Iterable[Card], jokers: Iterator[int]) -> list[int]:
    """The cards' numbers. Each joker takes the next of the numbers in `jokers`."""
    return [next(jokers) if card is JOKER else CODES[card] for card in cards]


def _mask_without_jokers(cards: Iterable[Card]) -> int:
    return _mask(CODES[card] for card in cards if card is not JOKER)


def _mask(codes: Iterable[int]) -> int:
    mask = 0
    for code in codes:
        mask |= 1 << code
    return mask
