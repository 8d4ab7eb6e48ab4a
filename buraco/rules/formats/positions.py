"""A deal set up by hand, as JSON: for a lesson, a test or a bug report."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from buraco.i18n import gettext as _
from buraco.rules.cards import Card, format_cards
from buraco.rules.deal import NOT_VULNERABLE, Deal, Phase
from buraco.rules.errors import RecordError
from buraco.rules.formats import fields
from buraco.rules.going_out import SAFE_HAND
from buraco.rules.legal import legal_moves
from buraco.rules.melding import is_forbidden_twin
from buraco.rules.modes import Mode, Pile, allows_closing
from buraco.rules.sides import SIDES, side_of


def from_position(mode: Mode, position: Mapping[str, Any], vulnerable: Sequence[bool] = NOT_VULNERABLE) -> Deal:
    """Set up a deal. Raises `RecordError` if the position is malformed or impossible."""
    most = len(mode.pack)  # No true list is longer, and a false one is not worth reading through.
    read_melds = fields.list_of(fields.meld_in(mode), most=most)
    hands = fields.required(position, "hands", fields.list_of(fields.cards, *mode.table_sizes))
    read_seat = fields.seat_among(len(hands))
    pot_unused = frozenset(fields.optional_list(position, "pot_unused", read_seat, most=most))
    sides_with_unused_pot = {side_of(seat) for seat in pot_unused}
    default_pot_taken = tuple(side in sides_with_unused_pot for side in SIDES)
    no_melds = tuple(() for _side in SIDES)
    deal = Deal(
        mode=mode,
        hands=hands,
        stock=fields.required(position, "stock", fields.cards),
        turn=fields.optional(position, "turn", read_seat, 0),
        phase=fields.optional(position, "phase", fields.phase, Phase.DRAW),
        melds=fields.optional_list(position, "melds", read_melds, 0, len(SIDES)) or no_melds,
        pile=fields.optional(position, "pile", fields.cards, ()),
        pots=fields.optional_list(position, "pots", fields.cards, most=most),
        pot_taken=fields.optional(position, "pot_taken", fields.list_of(fields.flag, len(SIDES)), default_pot_taken),
        pot_unused=pot_unused,
        barred=fields.optional(position, "barred", fields.card, None),
        idle_takes=fields.optional(position, "idle_takes", fields.number, 0),
        vulnerable=tuple(vulnerable),
        must_meld=fields.optional(position, "must_meld", fields.flag, False),
    )
    check_copies(deal.all_cards(), mode)
    _check_pots(deal)
    _check_sets(deal)
    _check_playable(deal)
    return deal


def to_position(deal: Deal) -> dict[str, Any]:
    """The deal as a position, hidden cards included."""
    position: dict[str, Any] = {
        "hands": [format_cards(hand) for hand in deal.hands],
        "stock": format_cards(deal.stock),
        "turn": deal.turn,
        "phase": deal.phase.value,
        "melds": [[str(meld) for meld in melds] for melds in deal.melds],
        "pile": format_cards(deal.pile),
        "pots": [format_cards(pot) for pot in deal.pots],
        "pot_taken": list(deal.pot_taken),
        "pot_unused": sorted(deal.pot_unused),
    }
    if deal.barred:
        position["barred"] = str(deal.barred)
    if deal.idle_takes:
        position["idle_takes"] = deal.idle_takes
    if deal.must_meld:
        position["must_meld"] = True
    return position


def check_copies(cards: Iterable[Card], mode: Mode) -> None:
    """Raise `RecordError` if a card occurs more often than the mode's pack has it."""
    pack = Counter(mode.pack)
    for card, copies in Counter(cards).items():
        if copies > pack[card]:
            message = _("There are too many of %(card)s: %(copies)s here, and %(most)s in this mode's pack.")
            if not mode.is_plain:
                message = _("There are too many of %(card)s: %(copies)s here, and %(most)s under these rules.")
            raise RecordError(message % {"card": card, "copies": copies, "most": pack[card]})


def _check_pots(deal: Deal) -> None:
    mentions_pots = any([deal.pots, *deal.pot_taken, deal.pot_unused])
    if mentions_pots and not deal.mode.pots:
        raise RecordError(_("%(mode)s has no pots.") % {"mode": deal.mode.name}, "pots")
    if not all(deal.pots):
        raise RecordError(_("A pot cannot be empty. Leave it out."), "pots")
    if not all(deal.pot_taken[side_of(seat)] for seat in deal.pot_unused):
        raise RecordError(_("A seat holds an unused pot, yet its side has not taken one."), "pot_unused")


def _check_sets(deal: Deal) -> None:
    for side, melds in enumerate(deal.melds):
        for number, meld in enumerate(melds):
            if is_forbidden_twin(meld, melds[:number], deal.mode):
                message = _("This is the side’s second set of one rank, which these rules do not allow.")
                raise RecordError(message, f"melds[{side}][{number}]")


def _check_playable(deal: Deal) -> None:
    if allows_closing(deal.mode) and not all(deal.hands):
        raise RecordError(_("A hand cannot be empty in this mode."), f"hands[{deal.hands.index(())}]")
    if deal.phase is Phase.DRAW and not deal.stock:
        raise RecordError(_("The stock cannot be empty before a draw."), "stock")
    if deal.barred and (deal.phase is Phase.DRAW or deal.hand.count(deal.barred) != 1):
        raise RecordError(_("A barred card is in the mover's hand once, after the pile was taken."), "barred")
    if deal.must_meld and (deal.phase is Phase.DRAW or deal.mode.pile is not Pile.OPEN_MELD):
        raise RecordError(_("A player must meld only after taking a pile that is “open-meld”."), "must_meld")
    could_be_stuck = deal.must_meld or len(deal.hand) < SAFE_HAND
    if deal.phase is Phase.PLAY and could_be_stuck and not legal_moves(deal):
        raise RecordError(_("The seat to move has no legal move."))
