"""Positions and moves to the kernel's numbers, and back."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TypeAlias

import numpy as np

from buraco.bots.kernel.engine.rulebook import BY_CODE, CODES, rulebook
from buraco.bots.kernel.engine.steps import survey
from buraco.bots.kernel.layout import CARDS, DISCARD, DRAW, LANE, PLAIN, PUT, TAKE, DealState, Unseen
from buraco.bots.kernel.structs import Array
from buraco.bots.search.knowledge import Knowledge
from buraco.rules import JOKER, Action, Card, Move, Phase, Pile, View, by_suit, extend, lay, side_of, table_points

Steps: TypeAlias = tuple[int, ...]


def encode(knowledge: Knowledge, seed: int = 0) -> tuple[DealState, Unseen]:
    """The table without the cards that the seat has not seen, and those cards."""
    seen, book, jokers = knowledge.view, rulebook(knowledge.view.mode), _joker_codes()
    table, unseen = DealState.blank(), Unseen.blank()
    table.players, table.turn, table.has_drawn = seen.players, seen.turn, seen.phase is Phase.PLAY
    table.stock_size, table.pots_left, table.idle_takes = knowledge.stock_size, seen.pots_left, knowledge.idle_takes
    table.pot_taken[:] = seen.pot_taken
    table.pot_unused[list(seen.pot_unused)] = True

    # The mover's jokers are numbered first and the pile's next, which `to_steps` relies on.
    hand, pile = _codes(seen.hand, jokers), _codes(knowledge.pile, jokers)
    table.pile[knowledge.buried : seen.pile_size] = pile
    table.pile_size, table.pile_cards = seen.pile_size, _mask(pile)
    table.barred = _mask(code for code in hand if BY_CODE[code] is seen.barred)
    for seat, shown in enumerate(knowledge.shown):
        codes = hand if seat == seen.turn else _codes(shown, jokers)
        table.once[seat], table.held[seat] = _mask(codes), len(codes)
        table.twice[seat] = _mask(code for code, copies in Counter(codes).items() if copies > 1)
        table.shown[seat] = _mask(CODES[card] for card in shown if card is not JOKER)

    for side, melds in enumerate(seen.melds):
        table.melds[side, : len(melds)] = [book.number(meld) for meld in melds]
        table.meld_count[side], table.points[side] = len(melds), table_points(melds, seen.mode)
        table.head_start[side] = knowledge.match.head_start(side)
        survey(table, book.rules, side)

    unseen.cards[: len(knowledge.unseen)] = _codes(knowledge.unseen, jokers)
    unseen.total, unseen.buried, unseen.dice = len(knowledge.unseen), knowledge.buried, knowledge.dice(seed)
    unseen.missing[: seen.players] = knowledge.missing
    if seen.mode.closing_run:
        for seat, has_had_turn in enumerate(knowledge.has_had_turn):
            unseen.unlikely[seat] = has_had_turn * table.fits[side_of(seat)] & PLAIN
    return table, unseen


def to_steps(moves: Iterable[Move], seen: View) -> Steps:
    """Any legal moves of one turn that play only cards which the seat can see."""
    book, jokers, melds = rulebook(seen.mode), _joker_codes(), dict(enumerate(seen.melds[side_of(seen.turn)]))
    steps = []
    for move in moves:
        cards = move.cards
        if move.action.begins_turn:
            steps.append(DRAW if move.action is Action.DRAW else TAKE)
        if move.action in (Action.TAKE_MELD, Action.TAKE_ADD):
            cards += seen.pile[-1:]
        if move.action is Action.DISCARD:
            steps.append(discarding(*_codes(cards, jokers)))
        elif cards:
            place = len(melds) if move.meld is None else move.meld
            melds[place] = lay(cards, seen.mode) if move.meld is None else extend(melds[place], cards, seen.mode)
            steps += [PUT | code << 8 | place << 16 | book.number(melds[place]) << 24 for code in _codes(cards, jokers)]
    return tuple(steps)


def to_moves(steps: Steps, seen: View) -> list[Move]:
    moves: list[Move] = []
    meld_count, top = len(seen.melds[side_of(seen.turn)]), None
    for (action, target), group in groupby(steps, lambda step: (step & 0xFF, step >> 16)):
        cards, place = sorted((BY_CODE[step >> 8 & 0xFF] for step in group), key=by_suit), target & 0xFF
        if action == DISCARD:
            moves.append(Move(Action.DISCARD, tuple(cards)))
        elif action == TAKE and seen.mode.pile is Pile.CLOSED:
            top = seen.pile[-1]
        elif action != PUT:
            moves.append(Move(Action.DRAW if action == DRAW else Action.TAKE))
        else:
            new, old = (Action.TAKE_MELD, Action.TAKE_ADD) if top else (Action.MELD, Action.ADD)
            if top:
                cards.remove(top)
            moves.append(Move(old, tuple(cards), place) if place < meld_count else Move(new, tuple(cards)))
            meld_count, top = max(meld_count, place + 1), None
    return moves


def discarding(code: int) -> int:
    return DISCARD | code << 8


def steps_taken(table: DealState) -> Steps:
    return tuple(table.steps[: table.step_count].tolist())


def as_rows(plans: Sequence[Steps]) -> Array:
    rows = np.zeros((len(plans), max(map(len, plans))), np.int64)
    for row, steps in zip(rows, plans, strict=True):
        row[: len(steps)] = steps
    return rows


def _joker_codes() -> Iterator[int]:
    return iter(range(0, CARDS, LANE))


def _codes(cards: Iterable[Card], jokers: Iterator[int]) -> list[int]:
    return [next(jokers) if card is JOKER else CODES[card] for card in cards]


def _mask(codes: Iterable[int]) -> int:
    return sum({1 << code for code in codes})
