"""The bot protocol: a question as the one line of JSON that external bots read."""

from collections import Counter
from typing import Any

from buraco.bots.matches import SINGLE_DEAL, Match
from buraco.bots.memory import remember
from buraco.bots.questions import Question, one_meld_a_move
from buraco.i18n import gettext as _
from buraco.rules import (
    Action,
    Card,
    Cards,
    Length,
    Meld,
    Mode,
    Move,
    Phase,
    Pile,
    RecordError,
    View,
    format_cards,
    opening_due,
    parse_move,
    side_of,
)
from buraco.rules.cards import ACE, HIGH_ACE
from buraco.rules.formats import fields, house_rules
from buraco.rules.melding import can_extend, can_lay
from buraco.rules.sides import SIDES


def to_json(question: Question) -> dict[str, Any]:
    seen = question.view
    match = question.match
    history = one_meld_a_move(question.history)
    # With no discard among the legal moves, nothing else shows which card is barred.
    barred = {"barred": seen.barred} if seen.must_meld and seen.barred else {}
    up_card = {"up_card": question.up_card} if question.up_card else {}
    return {
        "mode": seen.mode.key,
        **house_rules.write(seen.mode, seen.vulnerable),
        "seat": seen.seat,
        "phase": seen.phase.value,
        "must_meld": seen.must_meld,
        **barred,
        "hand": format_cards(seen.hand),
        "melds": [[str(meld) for meld in melds] for melds in seen.melds],
        "pot_taken": list(seen.pot_taken),
        "pot_unused": sorted(seen.pot_unused),
        "hand_sizes": list(seen.hand_sizes),
        "stock_size": seen.stock_size,
        "pile_size": seen.pile_size,
        "pots_left": seen.pots_left,
        "pile": format_cards(seen.pile),
        **up_card,
        "history": [[seat, str(move)] for seat, move in history],
        "legal": [str(move) for move in question.legal],
        "drawn": format_cards(question.drawn),
        "wilds": [[_wilds(meld) for meld in melds] for melds in seen.melds],
        "pot_events": [event._asdict() for event in remember(seen, history).pot_events],
        "match": {"length": match.length.number, "deals_played": match.deals_played, "scores": list(match.scores)},
    }


def _wilds(meld: Meld) -> list[dict[str, Any]]:
    return [{"index": index, "stands_for": meld.stands_for(index)} for index in meld.wilds]


def from_json(value: object) -> Question:
    """Read a question. Raises `RecordError` with the key and the cause."""
    values = fields.json_object(value)
    mode = house_rules.read_mode(values)
    hand_sizes = fields.required(values, "hand_sizes", fields.list_of(fields.number, *mode.table_sizes))
    read_seat = fields.seat_among(len(hand_sizes))
    seat = fields.required(values, "seat", read_seat)
    phase = fields.required(values, "phase", fields.phase)
    hand = fields.required(values, "hand", fields.cards)
    legal = fields.required(values, "legal", fields.list_of(_read_move))
    read_melds = fields.list_of(lambda item: _read_meld(item, mode))
    must_meld = fields.optional(values, "must_meld", fields.flag, False)
    barred = _barred(hand, legal) if phase is Phase.PLAY else None
    if must_meld:
        barred = fields.optional(values, "barred", fields.card, None)
    seen = View(
        mode=mode,
        seat=seat,
        turn=seat,
        phase=phase,
        hand=hand,
        hand_sizes=hand_sizes,
        melds=fields.required(values, "melds", fields.list_of(read_melds, len(SIDES))),
        pile=fields.required(values, "pile", fields.cards),
        pile_size=fields.required(values, "pile_size", fields.number),
        stock_size=fields.required(values, "stock_size", fields.number),
        pots_left=fields.required(values, "pots_left", fields.number),
        pot_taken=fields.required(values, "pot_taken", fields.list_of(fields.flag, len(SIDES))),
        pot_unused=frozenset(fields.optional_list(values, "pot_unused", read_seat)),
        barred=barred,
        vulnerable=house_rules.read_vulnerable(values),
        must_meld=must_meld,
    )
    _check_legal(seen, legal)
    history = fields.optional_list(values, "history", lambda item: _read_history_entry(item, read_seat))
    match = fields.optional(values, "match", _read_match, SINGLE_DEAL)
    drawn: Cards = fields.optional(values, "drawn", fields.cards, ())
    up_card = fields.optional(values, "up_card", fields.card, None) if mode.up_card else None
    return Question(seen, history, legal, match, drawn, up_card)


def _read_match(value: object) -> Match:
    values = fields.json_object(value)
    return Match(
        fields.optional(values, "length", _read_length, SINGLE_DEAL.length),
        fields.optional(values, "deals_played", fields.number, 0),
        fields.optional(values, "scores", fields.list_of(fields.signed_number, len(SIDES)), SINGLE_DEAL.scores),
    )


def _read_length(value: object) -> Length:
    number = fields.number(value)
    try:
        return Length(number)
    except ValueError:
        raise RecordError(_("A game’s length is 1 to 4 deals, or a multiple of 5 from 500 to 10,000 points.")) from None


def _read_meld(value: object, mode: Mode) -> Meld:
    """Read a meld. Cards in a valid order keep it, since laying them afresh could move an ace to the other end."""
    laid_afresh = fields.meld_in(mode)(value)
    as_sent = Meld.as_placed(fields.cards(value), mode)
    if as_sent.low is None:
        return laid_afresh
    high = as_sent.low + len(as_sent) - 1
    # Cards that are out of order would read as extra wilds.
    is_in_order = as_sent.low >= ACE and high <= HIGH_ACE and len(as_sent.wilds) == len(laid_afresh.wilds)
    return as_sent if is_in_order else laid_afresh


def _barred(hand: Cards, legal: tuple[Move, ...]) -> Card | None:
    """The barred card. It shows as the one card that cannot be discarded."""
    discardable = {move.cards[0] for move in legal if move.action is Action.DISCARD}
    kept = set(hand) - discardable
    if len(kept) == 1 and len(hand) > 1:
        return kept.pop()
    return None


def _check_legal(seen: View, legal: tuple[Move, ...]) -> None:
    """Raise `RecordError` unless the listed moves are about this hand and this table. A bot trusts them."""
    if not legal:
        raise RecordError(_("The seat to move has no legal move."), "legal")
    for index, move in enumerate(legal):
        if not _fits(seen, move):
            message = _("“%(move)s” does not fit this question's phase, hand, pile and melds.")
            raise RecordError(message % {"move": move}, f"legal[{index}]")


def _fits(seen: View, move: Move) -> bool:
    is_in_phase = move.action.begins_turn == (seen.phase is Phase.DRAW)
    is_in_hand = Counter(move.all_cards) <= Counter(seen.hand)
    if not (is_in_phase and is_in_hand and _more_melds_fit(seen, move)):
        return False
    match move.action:
        case Action.DRAW | Action.DISCARD:
            return not seen.must_meld
        case Action.TAKE:
            return bool(seen.pile) and seen.mode.pile in (Pile.OPEN, Pile.OPEN_MELD)
        case Action.TAKE_MELD | Action.TAKE_ADD:
            can_take = bool(seen.pile) and seen.mode.pile is Pile.CLOSED
            return can_take and _can_meld(seen, (seen.pile[-1], *move.cards), move.meld)
        case Action.MELD | Action.ADD:
            return _can_meld(seen, move.cards, move.meld)


def _more_melds_fit(seen: View, move: Move) -> bool:
    """Only an opening is listed with several melds."""
    is_opening = opening_due(seen, side_of(seen.turn)) > 0
    return all(is_opening and can_lay(cards, seen.mode) for cards in move.more_melds)


def _can_meld(seen: View, cards: Cards, number: int | None) -> bool:
    if number is None:
        return can_lay(cards, seen.mode)
    melds = seen.melds[side_of(seen.turn)]
    return number < len(melds) and can_extend(melds[number], cards, seen.mode)


def _read_move(value: object) -> Move:
    return parse_move(fields.text(value))


def _read_history_entry(value: object, read_seat: fields.Reader[int]) -> tuple[int, Move]:
    read_pair = fields.list_of(lambda item: item, 2)
    seat, move = read_pair(value)
    return read_seat(seat), _read_move(move)
