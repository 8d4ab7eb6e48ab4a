"""The plays that look foolish to a good player, and so are made only on clear evidence."""

from collections import Counter
from dataclasses import replace
from math import inf

from buraco.bots.feeding import feeds, safe_loose_cards
from buraco.bots.kernel.engine.rulebook import BY_CODE
from buraco.bots.kernel.steps import DISCARD, PUT, unpack_step
from buraco.bots.search.encoding import Steps, card_of
from buraco.bots.search.simulation import Simulator
from buraco.rules import Card, View
from buraco.rules.melds import RUN_LENGTH
from buraco.rules.views import cards_to_draw

# What a play must be shown to add to the chance of winning, beyond the noise of the play-outs.
_PROOF_FOR_A_WILD_DISCARD = inf
_PROOF_FOR_FEEDING = 0.05
_PROOF_FOR_DIRTYING = 0.002

_CLEAN_SIX = RUN_LENGTH - 1


def proof_needed(plan: Steps, simulator: Simulator) -> float:
    """By how much the plan has to beat one that offends nobody. 0 if it is such a plan."""
    seen = simulator.knowledge.view
    if _throws_wild_away(plan, seen):
        return _PROOF_FOR_A_WILD_DISCARD
    if feeds_needlessly(plan, seen):
        return _PROOF_FOR_FEEDING
    if _dirties_long_meld(plan, simulator):
        return _PROOF_FOR_DIRTYING
    return 0


def feeds_needlessly(plan: Steps, seen: View) -> bool:
    """Whether the plan discards on to an opponents' meld, while it keeps a safe, loose card."""
    discard = _discard_of(plan)
    if not discard or not feeds(discard, seen):
        return False
    melded = Counter(BY_CODE[card_of(step)] for step in plan[:-1])
    hand = tuple((Counter(seen.hand) - melded).elements())
    return bool(safe_loose_cards(replace(seen, hand=hand)))


def _discard_of(plan: Steps) -> Card | None:
    return next(
        (BY_CODE[card] for action, card, _place, _meld in map(unpack_step, plan[-1:]) if action == DISCARD), None
    )


def _throws_wild_away(plan: Steps, seen: View) -> bool:
    """Whether the plan discards a wild, other than to go out or where the deal is ending."""
    discard = _discard_of(plan)
    goes_out = len(plan) == len(seen.hand)
    return bool(
        discard and discard.can_be_wild and not goes_out and cards_to_draw(seen) >= seen.players * seen.mode.cards_drawn
    )


def _dirties_long_meld(plan: Steps, simulator: Simulator) -> bool:
    """Whether the plan leaves a wild in a meld that was a clean run or a clean six, before the turn or during it."""
    rules, known, side = simulator.rules, simulator.known, simulator.side
    if rules.only_cards_score:
        return False
    melds = dict(enumerate(known.melds[side, : known.meld_count[side]]))
    was_long_and_clean = set()
    for action, _card, place, meld in map(unpack_step, plan):
        if action == PUT:
            if place in melds and rules.length[melds[place]] >= _CLEAN_SIX and not rules.wilds[melds[place]]:
                was_long_and_clean.add(place)
            melds[place] = meld
    return any(rules.wilds[melds[place]] for place in was_long_and_clean)
