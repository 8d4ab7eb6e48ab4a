"""Names the plainest true difference between a play and a better one. The play-outs themselves give no reasons."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from buraco.bots.coach.costs import Drawback, drawbacks_of
from buraco.bots.coach.effects import Effect, end_is_near, makes_run
from buraco.bots.coach.kinds import VerdictReason
from buraco.rules import (
    Card,
    Cards,
    Meld,
    Mode,
    Phase,
    Pile,
    View,
    fitting_cards,
    side_of,
)
from buraco.rules.sides import other_side

_OF_MELDING = frozenset({Drawback.SPENDS_WILD, Drawback.HOLDS_POINTS})
"""The drawbacks that say nothing of a discard."""


def reason_for(played: Effect, better: Effect) -> VerdictReason:
    """Each helper yields its true reasons, the weightiest first."""
    if played.seen.phase is Phase.DRAW:
        return next(_reasons_about_drawing(played, better))
    reasons = chain(
        _reasons_about_going_out(played, better),
        _reasons_about_waste(played, better),
        _reasons_about_judgement(played, better),
    )
    return next(reasons, VerdictReason.GENERAL)


def reason_to_give(played: Effect, better: Effect, also_better: Iterable[Effect]) -> VerdictReason:
    """The same, unless it blames a melding that is also part of a play which does much better than the one made."""
    reason = reason_for(played, better)
    if reason is not VerdictReason.MELDED_EARLY or all(only_laid_by(played, other) for other in also_better):
        return reason
    return VerdictReason.OTHER_DISCARD if _only_discarded_by(played, better) else VerdictReason.GENERAL


def fitting_in_pile(seen: View, side: int) -> Cards:
    """The plain cards on show in the pile that could go straight on a side's melds."""
    plain = (card for card in dict.fromkeys(seen.pile) if not card.can_be_wild)
    return tuple(card for card in plain if _melds_taking(card, seen.melds[side], seen.mode))


def completing_in_pile(seen: View) -> Cards:
    """The plain cards on show in the pile that would make a run of one of the mover's melds."""
    us = side_of(seen.turn)
    return tuple(card for card in fitting_in_pile(seen, us) if makes_run(card, seen.melds[us], seen.mode))


def only_laid_by(one: Effect, other: Effect) -> Cards:
    """The cards that the one play melds and the other does not."""
    return tuple((Counter(one.laid) - Counter(other.laid)).elements())


def _reasons_about_drawing(played: Effect, better: Effect) -> Iterator[VerdictReason]:
    seen = played.seen
    us = side_of(seen.turn)
    if not played.takes_pile:
        if completing_in_pile(seen):
            yield VerdictReason.LEFT_RUN
        if fitting_in_pile(seen, us):
            yield VerdictReason.LEFT_FITTING_CARD
        if any(card.can_be_wild for card in seen.pile):
            yield VerdictReason.LEFT_WILD
        # In a closed pile, our discard will bury that card.
        if seen.mode.pile is not Pile.CLOSED and fitting_in_pile(seen, other_side(us)):
            yield VerdictReason.LEFT_THEIR_CARD
        yield VerdictReason.LEFT_PILE
    if played.dirties_run and not better.dirties_run:
        yield VerdictReason.DIRTIED_RUN
    if played.melds_dirtied and not better.melds_dirtied:
        yield VerdictReason.DIRTIED_SIX
    if better.takes_pile:
        yield VerdictReason.MISPLACED_TOP_CARD
    if played.wilds_spent > 0 and played.wilds_kept < better.wilds_kept:
        yield VerdictReason.TOOK_PILE_WITH_WILD
    yield VerdictReason.TOOK_PILE


def _reasons_about_going_out(played: Effect, better: Effect) -> Iterator[VerdictReason]:
    if better.closes != played.closes:
        yield VerdictReason.MISSED_CLOSE if better.closes else VerdictReason.CLOSED_EARLY
    if better.takes_pot and not played.takes_pot:
        yield VerdictReason.MISSED_POT


def _reasons_about_waste(played: Effect, better: Effect) -> Iterator[VerdictReason]:
    """Something of plain value was given away."""
    if played.discards_wild and not better.discards_wild:
        yield VerdictReason.DISCARDED_WILD
    if played.dirties_run and not better.dirties_run:
        yield VerdictReason.DIRTIED_RUN
    if played.feeds_run and not better.feeds_run:
        yield VerdictReason.FED_RUN
    if better.bonuses > played.bonuses:
        yield VerdictReason.MISSED_RUN
    if played.melds_dirtied and not better.melds_dirtied:
        yield VerdictReason.DIRTIED_SIX
    if _only_discarded_by(played, better) and played.discards_fitting_card:
        yield VerdictReason.DISCARDED_FITTING_CARD
    if played.melds_fed and not better.melds_fed:
        had_spare_card = played.laid == better.laid and set(drawbacks_of(better)) <= _OF_MELDING
        yield VerdictReason.FED_NEEDLESSLY if had_spare_card else VerdictReason.FED_MELD


def _reasons_about_judgement(played: Effect, better: Effect) -> Iterator[VerdictReason]:
    """Too much or too little was laid, or another card should have gone."""
    too_much = only_laid_by(played, better)
    too_little = only_laid_by(better, played)
    if played.takes_pot and not better.takes_pot:
        yield VerdictReason.RUSHED_POT
    if better.points_kept < played.points_kept and end_is_near(played.seen):
        yield VerdictReason.HELD_POINTS
    if better.wilds_kept > played.wilds_kept and played.wilds_spent > better.wilds_spent:
        yield VerdictReason.SPENT_WILD
    if too_little and not too_much:
        yield VerdictReason.HELD_BACK
    if too_much and not too_little and better.kept:
        yield VerdictReason.MELDED_EARLY
    if played.laid == better.laid and better.discard and _only_discarded_by(played, better):
        is_useful = played.partners_of_discard and not better.partners_of_discard
        yield VerdictReason.DISCARDED_USEFUL_CARD if is_useful else VerdictReason.OTHER_DISCARD


def _only_discarded_by(played: Effect, better: Effect) -> Card | None:
    return None if played.discard is better.discard else played.discard


def _melds_taking(card: Card, melds: Iterable[Meld], mode: Mode) -> list[Meld]:
    return [meld for meld in melds if card in fitting_cards(meld, mode)]
