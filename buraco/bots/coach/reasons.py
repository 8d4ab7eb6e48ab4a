"""Names the plainest true difference between a play and a better one. The play-outs themselves give no reasons."""

from collections import Counter
from collections.abc import Iterable, Iterator

from buraco.bots.coach.effects import Effect
from buraco.bots.coach.verdicts import VerdictReason
from buraco.rules import (
    JOKER,
    Card,
    Cards,
    Meld,
    Mode,
    Phase,
    Pile,
    View,
    can_lay,
    extend,
    fitting_cards,
    has_closing_run,
    side_of,
)

_FEW_CARDS = 3
_FEW_ROUNDS = 2


def reason_for(played: Effect, better: Effect) -> VerdictReason:
    """Each helper gives its true reasons, the weightiest first."""
    if played.seen.phase is Phase.DRAW:
        return next(_in_the_beginning(played, better))
    true = (*_in_going_out(played, better), *_in_waste(played, better), *_in_judgement(played, better))
    return true[0] if true else VerdictReason.GENERAL


def fitting_in_pile(seen: View, seat: int) -> Cards:
    """The plain cards on show in the pile that could go straight on the melds of a seat's side."""
    melds = seen.melds[side_of(seat)]
    return tuple(card for card in dict.fromkeys(seen.pile) if not card.can_be_wild and _fitted(card, melds, seen.mode))


def only_laid_by(one: Effect, other: Effect) -> Cards:
    return tuple((Counter(one.laid) - Counter(other.laid)).elements())


def _in_the_beginning(played: Effect, better: Effect) -> Iterator[VerdictReason]:
    seen = played.seen
    if not played.takes_pile:
        if fitting_in_pile(seen, seen.turn):
            yield VerdictReason.LEFT_FITTING_CARD
        if any(card.can_be_wild for card in seen.pile):
            yield VerdictReason.LEFT_WILD
        # A discard buries the top card of a closed pile.
        if seen.mode.pile is Pile.OPEN and fitting_in_pile(seen, seen.turn + 1):
            yield VerdictReason.LEFT_THEIR_CARD
        yield VerdictReason.LEFT_PILE
    if played.dirties_run and not better.dirties_run:
        yield VerdictReason.DIRTIED_RUN
    if better.takes_pile:
        yield VerdictReason.MISPLACED_TOP_CARD
    yield VerdictReason.TOOK_PILE_WITH_WILD if played.wilds_kept < better.wilds_kept else VerdictReason.TOOK_PILE


def _in_going_out(played: Effect, better: Effect) -> Iterator[VerdictReason]:
    if better.closes != played.closes:
        yield VerdictReason.MISSED_CLOSE if better.closes else VerdictReason.CLOSED_EARLY
    if better.takes_pot and not played.takes_pot:
        yield VerdictReason.MISSED_POT


def _in_waste(played: Effect, better: Effect) -> Iterator[VerdictReason]:
    """Something of plain value was given away."""
    mode, card = played.seen.mode, _only_discarded_by(played, better)
    if card and card.can_be_wild and not (better.discard and better.discard.can_be_wild):
        yield VerdictReason.DISCARDED_WILD
    if played.dirties_run and not better.dirties_run:
        yield VerdictReason.DIRTIED_RUN
    if _feeds_run(played) and not _feeds_run(better):
        yield VerdictReason.FED_RUN
    if better.bonuses > played.bonuses:
        yield VerdictReason.MISSED_RUN
    if card and _fitted(card, played.melds, mode):
        yield VerdictReason.DISCARDED_FITTING_CARD
    if _fed(played) and not _fed(better):
        yield VerdictReason.FED_MELD


def _in_judgement(played: Effect, better: Effect) -> Iterator[VerdictReason]:
    """Too much or too little was laid, or another card should have gone."""
    too_much, too_little = only_laid_by(played, better), only_laid_by(better, played)
    if played.takes_pot and not better.takes_pot:
        yield VerdictReason.RUSHED_POT
    if better.points_kept < played.points_kept and _end_is_near(played.seen):
        yield VerdictReason.HELD_POINTS
    if better.wilds_kept > played.wilds_kept and any(card.can_be_wild for card in too_much):
        yield VerdictReason.SPENT_WILD
    if too_little and not too_much:
        yield VerdictReason.HELD_BACK
    if too_much and not too_little and better.kept:
        yield VerdictReason.MELDED_EARLY
    if played.laid == better.laid and better.discard and _only_discarded_by(played, better):
        is_useful = _discard_has_kin(played) and not _discard_has_kin(better)
        yield VerdictReason.DISCARDED_USEFUL_CARD if is_useful else VerdictReason.OTHER_DISCARD


def _only_discarded_by(played: Effect, better: Effect) -> Card | None:
    return None if played.discard is better.discard else played.discard


def _fitted(card: Card, melds: Iterable[Meld], mode: Mode) -> list[Meld]:
    return [meld for meld in melds if card in fitting_cards(meld, mode)]


def _fed(effect: Effect) -> list[Meld]:
    """The other side's melds that the discard fits, if they will have the chance to take it."""
    seen = effect.seen
    is_last_turn = effect.closes or not (seen.stock_size or seen.pots_left)
    if effect.discard is None or seen.mode.pile is Pile.NEVER_TAKEN or is_last_turn:
        return []
    return _fitted(effect.discard, seen.melds[1 - side_of(seen.turn)], seen.mode)


def _feeds_run(effect: Effect) -> bool:
    mode, card = effect.seen.mode, effect.discard
    return card is not None and any(not old.run(mode) and extend(old, [card], mode).run(mode) for old in _fed(effect))


def _discard_has_kin(effect: Effect) -> bool:
    """Whether a plain card that is kept could share a meld with it, given a wild."""
    mode, card = effect.seen.mode, effect.discard
    plain = (other for other in effect.kept if not other.can_be_wild)
    return card is not None and any(can_lay((card, other, JOKER), mode) for other in plain)


def _end_is_near(seen: View) -> bool:
    mode, them = seen.mode, 1 - side_of(seen.turn)
    to_draw = seen.stock_size + seen.pots_left * mode.hand_size
    may_close = (seen.pot_taken[them] or not seen.pots_left) and has_closing_run(seen.melds[them], mode)
    is_nearly_out = min(seen.hand_sizes[them::2]) <= _FEW_CARDS
    return to_draw <= _FEW_ROUNDS * seen.players * mode.cards_drawn or (may_close and is_nearly_out)
