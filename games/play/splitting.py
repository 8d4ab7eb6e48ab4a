"""A selection of cards as the melds that it makes. The table's form sends only cards, and never how to group them."""

from collections import Counter
from collections.abc import Iterable

from django.utils.translation import gettext as _

from buraco import rules
from buraco.rules.melds import SHORTEST_MELD
from common.errors import RefusedError

_SHORTEST_SPLIT = 2 * SHORTEST_MELD
# Looking for a stray card takes one search for each card, so a larger selection goes without.
_MOST_CARDS_TRIED = 14


def as_melds(deal: rules.Deal, move: rules.Move) -> rules.Move:
    """The move, with its cards split into the melds that score most if they do not make one.

    Where the rules' own refusal would not show how the cards were read, this raises one that does.
    """
    top = _top_card(deal, move)
    if not _lays_held_cards(deal, move, top):
        return move
    melds = _melds_of(deal, move.cards, top)
    if len(melds) > 1:
        move = rules.Move.laying(melds, top)
    try:
        rules.play(deal, move)
    except rules.IllegalMoveError as error:
        message = _why_refused(deal, melds, error) if melds else _why_no_melds(deal, move.cards, top, error)
        raise RefusedError(message) from error
    return move


def may_be_slow(move: rules.Move) -> bool:
    """Whether it has so many cards that splitting them could take a second."""
    return len(move.cards) > _MOST_CARDS_TRIED


def with_points(melds: Iterable[rules.Cards], mode: rules.Mode) -> str:
    """Such as “A♥ A♠ A♦ (45) + 5♠ 6♠ 7♠ (15)”. A line breaks only between melds."""
    labels = (f"{rules.label_cards(cards)} ({rules.card_points(cards, mode)})" for cards in melds)
    return " + ".join(label.replace(" ", "\N{NO-BREAK SPACE}") for label in labels)


def _top_card(deal: rules.Deal, move: rules.Move) -> rules.Card | None:
    takes_closed_pile = move.action is rules.Action.TAKE_MELD and deal.mode.pile is rules.Pile.CLOSED
    return deal.pile[-1] if takes_closed_pile and deal.pile else None


def _lays_held_cards(deal: rules.Deal, move: rules.Move, top: rules.Card | None) -> bool:
    """Whether it is a timely new meld, of cards that the player holds and has not grouped."""
    is_timely = top is not None if deal.phase is rules.Phase.DRAW else move.action is rules.Action.MELD
    return is_timely and not move.more_melds and Counter(move.cards) <= Counter(deal.hand)


def _melds_of(deal: rules.Deal, cards: rules.Cards, top: rules.Card | None) -> tuple[rules.Meld, ...]:
    mode = deal.mode
    together = (top, *cards) if top else cards
    if rules.can_lay(together, mode):
        return (rules.lay(together, mode),)
    melds = rules.split_into_melds(cards, mode, top=top, on_table=deal.melds[deal.side])
    if melds or mode.twin_sets:
        return melds
    # If only a second set of one rank is in the way, the refusal of this split will say so.
    return rules.split_into_melds(cards, mode, top=top)


def _why_refused(deal: rules.Deal, melds: tuple[rules.Meld, ...], error: rules.IllegalMoveError) -> str:
    split = with_points((meld.cards for meld in melds), deal.mode)
    if error.reason is rules.Reason.OPENING_TOO_LOW:
        message = _("%(melds)s: %(missing)s points short of the %(needed)s that your side needs to open.")
        short = message % {"melds": split, **error.details}
        return short if len(melds) > 1 else short + " " + _("You may select several melds at once.")
    return f"{split}: {error.message}" if len(melds) > 1 else error.message


def _why_no_melds(deal: rules.Deal, cards: rules.Cards, top: rules.Card | None, error: rules.IllegalMoveError) -> str:
    size = len(cards) + bool(top)
    if size < _SHORTEST_SPLIT or error.reason is rules.Reason.MUST_DRAW:
        return error.message
    if size <= _MOST_CARDS_TRIED:
        for index, card in enumerate(cards):
            melds = _melds_of(deal, cards[:index] + cards[index + 1 :], top)
            if len(melds) > 1:
                split = with_points((meld.cards for meld in melds), deal.mode)
                return _("%(card)s is left over. The other cards make %(melds)s.") % {
                    "card": card.label,
                    "melds": split,
                }
    return _("These cards make neither one meld nor several.") + " " + error.message
