"""One seeded random player for every mode and table size, keen enough to reach pots and to close."""

import random
from functools import cache
from typing import NamedTuple

import pytest

from buraco.rules import MODES, Action, Deal, Event, Move, Record, is_legal, legal_moves, play
from tests.buraco.rules.random_rules import random_rules, random_vulnerable

TABLES = [(key, players) for key, mode in MODES.items() for players in mode.table_sizes]
SEEDS = range(8)
HOUSE_SEEDS = range(48)

every_table = pytest.mark.parametrize(("key", "players"), TABLES)


class Played(NamedTuple):
    before: Deal
    move: Move
    after: Deal
    events: tuple[Event, ...]


class RandomGame(NamedTuple):
    record: Record
    steps: list[Played]


@cache
def random_game(key, players, seed):
    rng = random.Random(f"{key}/{players}/{seed}")
    return play_at_random(MODES[key], players, seed, rng)


@cache
def house_game(seed):
    """A deal under switches that follow from the seed."""
    rng = random.Random(f"house/{seed}")
    return play_at_random(random_rules(rng), rng.choice([2, 4]), seed, rng, random_vulnerable(rng))


def house_steps():
    return [step for seed in HOUSE_SEEDS for step in house_game(seed).steps]


def play_at_random(mode, players, seed, rng, vulnerable=(False, False)):
    deck = tuple(rng.sample(mode.pack, len(mode.pack)))
    deal = start = Deal.from_deck(mode, deck, players, seed % players, vulnerable)
    # Keen players close, and idle ones run the stock out.
    keenness = 0.3 if seed % 4 == 3 else 0.97
    steps = []
    while not deal.ended:
        assert len(steps) < 2000, "the deal never ends"
        move = choose(deal, rng, keenness)
        steps.append(Played(deal, move, *play(deal, move)))
        deal = steps[-1].after
    return RandomGame(Record(start, tuple(str(step.move) for step in steps), deck), steps)


def games(key, players):
    return [random_game(key, players, seed) for seed in SEEDS]


def steps(key, players):
    return [step for game in games(key, players) for step in game.steps]


def choose(deal, rng, keenness):
    moves = legal_moves(deal)
    assert moves, "no legal move"
    plain = [move for move in moves if move.action in (Action.DRAW, Action.DISCARD)]
    bold = [move for move in moves if move.action not in (Action.DRAW, Action.DISCARD)]
    if Move(Action.TAKE) in bold:
        return rng.choice(moves)
    # Sparing the wilds and preferring additions is what builds the clean runs that closing needs.
    if len(deal.hand) > 4 and rng.random() < 0.9:
        bold = [move for move in bold if not any(card.can_be_wild for card in move.cards)]
    bold = [move for move in bold if move.meld is not None] or bold
    if bold and rng.random() < keenness:
        return grown(deal, rng.choice(bold), rng)
    return rng.choice(plain or moves)


def grown(deal, move, rng):
    """The move with more cards from the hand, as many as chance and the rules allow."""
    for card in rng.sample(deal.hand, len(deal.hand)):
        longer = Move(move.action, (*move.cards, card), move.meld, move.more_melds)
        if rng.random() < (0.05 if card.can_be_wild else 0.8) and is_legal(deal, longer):
            move = longer
    return move


def any_move(deal, rng):
    """A well-formed move that is most often illegal."""
    action = rng.choice(list(Action))
    size = {Action.DRAW: 0, Action.TAKE: 0, Action.DISCARD: 1}.get(action, rng.randint(1, 4))
    cards = rng.choices((*deal.hand, rng.choice(deal.mode.pack)), k=size)
    return Move(action, tuple(cards), rng.randrange(4) if action.names_meld else None)
