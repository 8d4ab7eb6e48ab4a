"""Internal. A question as the one JSON line that outside bots read."""

from collections import Counter
from typing import Any

from buraco.bots.matches import SINGLE_DEAL, Match
from buraco.bots.memory import remember
from buraco.bots.questions import Question
from buraco.i18n import gettext as _
from buraco.rules import (
    LENGTHS,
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
    parse_move,
    side_of,
)
from buraco.rules.cards import ACE, HIGH_ACE
from buraco.rules.formats import fields
from buraco.rules.melding import can_extend, can_lay


def to_json(question: Question) -> dict[str, Any]:
    seen, match = question.view, question.match
    return {
        "mode": seen.mode.key,
        "seat": seen.seat,
        "phase": seen.phase.value,
        "hand": format_cards(seen.hand),
        "melds": [[str(meld) for meld in melds] for melds in seen.melds],
        "pot_taken": list(seen.pot_taken),
        "pot_unused": sorted(seen.pot_unused),
        "hand_sizes": list(seen.hand_sizes),
        "stock_size": seen.stock_size,
        "pile_size": seen.pile_size,
        "pots_left": seen.pots_left,
        "pile": format_cards(seen.pile),
        "history": [[seat, str(move)] for seat, move in question.history],
        "legal": [str(move) for move in question.legal],
        "drawn": format_cards(question.drawn),
        "wilds": [[_wilds(meld) for meld in melds] for melds in seen.melds],
        "pot_events": [event._asdict() for event in remember(seen, question.history).pot_events],
        "match": {"length": match.length.number, "deals_played": match.deals_played, "scores": list(match.scores)},
    }


def _wilds(meld: Meld) -> list[dict[str, Any]]:
    return [{"index": index, "stands_for": meld.stands_for(index)} for index in meld.wilds]


def from_json(value: object) -> Question:
    """Raises `RecordError` with the key and the cause."""
    values = fields.json_object(value)
    mode = fields.required(values, "mode", fields.mode)
    hand_sizes = fields.required(values, "hand_sizes", fields.list_of(fields.number, *mode.table_sizes))
    read_seat = fields.seat_among(len(hand_sizes))
    seat = fields.required(values, "seat", read_seat)
    phase = fields.required(values, "phase", fields.phase)
    hand = fields.required(values, "hand", fields.cards)
    legal = fields.required(values, "legal", fields.list_of(_read_move))
    seen = View(
        mode=mode,
        seat=seat,
        turn=seat,
        phase=phase,
        hand=hand,
        hand_sizes=hand_sizes,
        melds=fields.required(values, "melds", fields.list_of(fields.list_of(lambda item: _read_meld(item, mode)), 2)),
        pile=fields.required(values, "pile", fields.cards),
        pile_size=fields.required(values, "pile_size", fields.number),
        stock_size=fields.required(values, "stock_size", fields.number),
        pots_left=fields.required(values, "pots_left", fields.number),
        pot_taken=fields.required(values, "pot_taken", fields.list_of(fields.flag, 2)),
        pot_unused=frozenset(fields.optional_list(values, "pot_unused", read_seat)),
        barred=_barred(hand, legal) if phase is Phase.PLAY else None,
    )
    _check_legal(seen, legal)
    history = fields.optional_list(values, "history", lambda item: _read_history_entry(item, read_seat))
    match = fields.optional(values, "match", _read_match, SINGLE_DEAL)
    return Question(seen, history, legal, match, fields.optional(values, "drawn", fields.cards, ()))


def _read_match(value: object) -> Match:
    values = fields.json_object(value)
    return Match(
        fields.optional(values, "length", _read_length, SINGLE_DEAL.length),
        fields.optional(values, "deals_played", fields.number, 0),
        fields.optional(values, "scores", fields.list_of(fields.signed_number, 2), SINGLE_DEAL.scores),
    )


def _read_length(value: object) -> Length:
    lengths = {length.number: length for length in LENGTHS}
    if (number := fields.number(value)) not in lengths:
        raise RecordError(_("A game's length is one of %(lengths)s.") % {"lengths": ", ".join(map(str, lengths))})
    return lengths[number]


def _read_meld(value: object, mode: Mode) -> Meld:
    """Cards in a valid order keep it: laying them afresh could move an ace to the other end."""
    best, placed = fields.meld_in(mode)(value), Meld.as_placed(fields.cards(value), mode)
    in_order = placed.low in range(ACE, HIGH_ACE - len(placed) + 2) and len(placed.wilds) == len(best.wilds)
    return placed if in_order else best


def _barred(hand: Cards, legal: tuple[Move, ...]) -> Card | None:
    """The protocol has no key for the bar, which shows as the one card with no discard."""
    kept = set(hand) - {move.cards[0] for move in legal if move.action is Action.DISCARD}
    return kept.pop() if len(kept) == 1 and len(hand) > 1 else None


def _check_legal(seen: View, legal: tuple[Move, ...]) -> None:
    """A bot trusts the listed moves, so they must at least be about this hand and this table."""
    if not legal:
        raise RecordError(_("The seat to move has no legal move."), "legal")
    for index, move in enumerate(legal):
        if not _fits(seen, move):
            message = _("“%(move)s” does not fit this question's phase, hand, pile and melds.")
            raise RecordError(message % {"move": move}, f"legal[{index}]")


def _fits(seen: View, move: Move) -> bool:
    begins = seen.phase is Phase.DRAW
    if move.action.begins_turn != begins or not Counter(move.cards) <= Counter(seen.hand):
        return False
    if move.action in (Action.DRAW, Action.DISCARD):
        return True
    pile = Pile.OPEN if move.action is Action.TAKE else Pile.CLOSED
    if begins and not (seen.pile and seen.mode.pile is pile):
        return False
    if move.action is Action.TAKE:
        return True
    cards, melds = (seen.pile[-1:] if begins else ()) + move.cards, seen.melds[side_of(seen.turn)]
    if move.meld is None:
        return can_lay(cards, seen.mode)
    return move.meld < len(melds) and can_extend(melds[move.meld], cards, seen.mode)


def _read_move(value: object) -> Move:
    return parse_move(fields.text(value))


def _read_history_entry(value: object, read_seat: fields.Reader[int]) -> tuple[int, Move]:
    seat, move = fields.list_of(lambda item: item, 2)(value)
    return read_seat(seat), _read_move(move)
