"""What a play was good for, in its player's own words.

A search keeps no reasons, so these are facts that the seat could see. They say nothing of whether the play was best.
"""

from collections.abc import Iterable, Iterator

from buraco.bots.coach.effects import Effect, end_is_near, go_together
from buraco.bots.coach.reasons import completing_in_pile, fitting_in_pile
from buraco.bots.coach.wording import label_meld
from buraco.bots.feeding import feeds
from buraco.i18n import gettext as _
from buraco.i18n import ngettext
from buraco.rules import (
    JOKER,
    Action,
    Card,
    Cards,
    Deal,
    Move,
    Phase,
    Pile,
    View,
    can_lay,
    card_points,
    fitting_cards,
    has_closing_run,
    label_cards,
    legal_moves,
    opening_due,
    parse_move,
    side_of,
    view,
)
from buraco.rules.modes import allows_closing
from buraco.rules.sides import other_side
from buraco.rules.views import pot_is_waiting

_MOST_CARDS_NAMED = 4
_NEAR_THE_POT = 4


def motives(moves: Iterable[str], before: Deal) -> list[str]:
    """A sentence or three on the moves of one decision. None for the draw of a mode whose pile is never taken."""
    effect = Effect.of(map(parse_move, moves), view(before, before.turn))
    legal = legal_moves(before)
    if before.phase is Phase.PLAY:
        return [*_about_melding(effect, legal), *_about_discard(effect)]
    if effect.takes_pile:
        return [_about_take(effect), *_about_dirtying(effect)]
    if before.mode.pile is Pile.NEVER_TAKEN:
        return []
    return [_about_draw(effect.seen, [move for move in legal if move.action is not Action.DRAW])]


def _about_draw(seen: View, takes: list[Move]) -> str:
    if not seen.pile:
        return _("The pile was empty, so I drew.")
    if not takes:
        return _("The rules did not let me take the pile, so I drew.")
    if all(Effect.of([take], seen).spends_wild for take in takes):
        return _("I drew, since taking the pile would have used up a wild card.")
    if seen.mode.pile is Pile.CLOSED:
        return _naming(_("I could have taken the pile by playing %(cards)s, but I tried for a fresh card."), seen.pile)
    if tempting := _wilds(seen.pile) or fitting_in_pile(seen, side_of(seen.turn)) or _matching_in_pile(seen):
        return _naming(_("I could have used %(cards)s from the pile, but I tried for a fresh card."), tempting)
    return _("I drew, since nothing in the pile fitted my side’s melds or paired up with a card of mine.")


def _about_take(effect: Effect) -> str:
    seen = effect.seen
    us = side_of(seen.turn)
    if seen.mode.pile is Pile.CLOSED:
        if effect.spends_wild:
            return _naming(_("I used a wild card to play %(cards)s, and so take the pile."), seen.pile)
        return _naming(_("I took the pile, since I could play %(cards)s from the top of it."), seen.pile)
    reasons = (
        (_("I took the pile, since I could make a run with %(cards)s."), completing_in_pile(seen)),
        (_("I took the pile, since I could add %(cards)s to my side’s melds."), fitting_in_pile(seen, us)),
        (_("I took the pile, since it had a wild card."), _wilds(seen.pile)),
        (_("I took the pile, since I held cards that go with %(cards)s."), _matching_in_pile(seen)),
        (_("I took the pile, which kept %(cards)s from the other side."), fitting_in_pile(seen, other_side(us))),
    )
    for sentence, cards in reasons:
        if cards:
            return _naming(sentence, cards)
    if seen.pile_size > 1:
        return _("I took the pile, for more cards to build with.")
    return _naming(_("I took %(cards)s rather than draw, which left the stock as it was."), seen.pile)


def _about_melding(effect: Effect, legal: list[Move]) -> Iterator[str]:
    seen = effect.seen
    if effect.closes:
        yield _("I emptied my hand to close the deal, which earns %(points)s points.") % {
            "points": seen.mode.closing_bonus
        }
    elif effect.takes_pot:
        yield _("I emptied my hand to pick up the pot.")
    elif effect.bonus_gained > 0:
        yield _("What I put down earned %(points)s points in bonuses for runs.") % {"points": effect.bonus_gained}
    elif effect.laid:
        yield _("I put down cards worth %(points)s points.") % {"points": card_points(effect.laid, seen.mode)}
        if len(effect.kept) <= _NEAR_THE_POT and pot_is_waiting(seen, side_of(seen.turn)):
            text = ngettext(
                "That left me %(count)s card from the pot.",
                "That left me %(count)s cards from the pot.",
                len(effect.kept),
            )
            yield text % {"count": len(effect.kept)}
    else:
        yield _about_not_melding(effect, [move for move in legal if move.action is not Action.DISCARD])
    yield from _about_dirtying(effect)


def _about_not_melding(effect: Effect, meldings: list[Move]) -> str:
    seen = effect.seen
    if not meldings and (due := opening_due(seen, side_of(seen.turn))):
        return _("I could not put down the %(points)s points that my side needed to open.") % {"points": due}
    if not meldings and (fitting := _fitting_but_unable_to_close(seen)):
        return _naming(_("I could not put down %(cards)s, since my side could not close yet."), fitting)
    if not meldings:
        return _("I had nothing that I could put down.")
    natural = [move for move in meldings if not Effect.of([move], seen).spends_wild]
    if not natural:
        return _("I put nothing down, since that would have used up a wild card.")
    cards = {"cards": label_cards(natural[0].all_cards)}
    return _("I could have put down %(cards)s, but I waited, and kept my choices open.") % cards


def _fitting_but_unable_to_close(seen: View) -> Cards:
    """The cards in hand that fit the side's melds, if it has no pot to pick up and lacks the run to close with."""
    us = side_of(seen.turn)
    if not allows_closing(seen.mode) or pot_is_waiting(seen, us) or has_closing_run(seen.melds[us], seen.mode):
        return ()
    fitting = {card for meld in seen.melds[us] for card in fitting_cards(meld, seen.mode)}
    return tuple(card for card in dict.fromkeys(seen.hand) if card in fitting)


def _about_dirtying(effect: Effect) -> Iterator[str]:
    if effect.melds_dirtied:
        meld = label_meld(max(effect.melds_dirtied, key=len))
        yield _("That put a wild card on the clean %(meld)s.") % {"meld": meld}


def _about_discard(effect: Effect) -> Iterator[str]:
    card = effect.discard
    if card is None or not effect.kept:
        return
    others = [other for other in effect.kept if other is not effect.seen.barred]
    values = {"card": card.label, "others": label_cards(effect.partners_of_discard[:_MOST_CARDS_NAMED])}
    if set(others) <= {card}:
        yield _("%(card)s was the only card that I could discard.") % values
    elif card.can_be_wild:
        yield _("I discarded %(card)s, though it is a wild card.") % values
    elif effect.melds_fed:
        values["meld"] = label_meld(max(effect.melds_fed, key=len))
        yield _("I discarded %(card)s, though it fitted the other side’s %(meld)s.") % values
    elif effect.discards_fitting_card:
        yield _("I discarded %(card)s, though it fitted one of my side’s melds.") % values
    elif _sheds_points(effect, card):
        yield _("The end was near, so I discarded %(card)s, which would have counted most against me.") % values
        return
    elif set(effect.partners_of_discard) == {card}:
        yield _("I discarded %(card)s, though that broke up a pair.") % values
    elif effect.partners_of_discard:
        yield _("I discarded %(card)s, though it went with %(others)s.") % values
    else:
        yield _about_spare(effect, card)
        return
    if set(others) - {card} and not any(_is_spare(other, effect) for other in others):
        yield _("I had no card that was both useless to me and safe to let go.")


def _about_spare(effect: Effect, card: Card) -> str:
    seen = effect.seen
    values = {"card": card.label}
    if card in effect.kept:
        return _("I discarded %(card)s, since I had two of them.") % values
    plain = (other for other in effect.kept if not other.can_be_wild)
    if near := tuple(other for other in plain if can_lay((card, other, JOKER), seen.mode)):
        values["others"] = label_cards(near[:_MOST_CARDS_NAMED])
        return _("I discarded %(card)s, which still needed a card in between to go with %(others)s.") % values
    could_feed = seen.mode.pile is not Pile.NEVER_TAKEN and seen.melds[other_side(side_of(seen.turn))]
    if could_feed and not feeds(card, seen):
        return _("I discarded %(card)s: it paired up with nothing of mine, and fitted none of their melds.") % values
    return _("I discarded %(card)s, since it paired up with nothing of mine.") % values


def _sheds_points(effect: Effect, card: Card) -> bool:
    mode = effect.seen.mode
    values = [mode.value(other) for other in effect.kept]
    return end_is_near(effect.seen) and mode.value(card) >= max(values) and mode.value(card) > min(values)


def _is_spare(card: Card, effect: Effect) -> bool:
    """Whether a card that was kept is plain, fits no meld on the table, and goes with nothing that was held."""
    seen = effect.seen
    if card.can_be_wild or feeds(card, seen) or any(card in fitting_cards(meld, seen.mode) for meld in effect.melds):
        return False
    held = [*effect.kept, effect.discard]
    held.remove(card)
    return not any(go_together(card, other, seen.mode) for other in held if other)


def _matching_in_pile(seen: View) -> Cards:
    """The cards on show in the pile that go with one in the hand."""
    return tuple(
        card for card in dict.fromkeys(seen.pile) if any(go_together(card, held, seen.mode) for held in seen.hand)
    )


def _wilds(cards: Cards) -> Cards:
    return tuple(card for card in cards if card.can_be_wild)


def _naming(sentence: str, cards: Cards) -> str:
    return sentence % {"cards": label_cards(cards[:_MOST_CARDS_NAMED])}
