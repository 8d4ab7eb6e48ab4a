"""Internal. A question as the one JSON line that outside bots read."""

from typing import Any

from buraco.bots.questions import Question
from buraco.i18n import gettext as _
from buraco.rules import Meld, Move, RecordError, View, fields, format_cards, parse_move


def to_json(question: Question) -> dict[str, Any]:
    seen = question.view
    return {
        "mode": seen.mode.key,
        "seat": seen.seat,
        "phase": seen.phase.value,
        "hand": format_cards(seen.hand),
        "melds": [[str(meld) for meld in melds] for melds in seen.melds],
        "pot_taken": list(seen.pot_taken),
        "hand_sizes": list(seen.hand_sizes),
        "stock_size": seen.stock_size,
        "pile_size": seen.pile_size,
        "pots_left": seen.pots_left,
        "pile": format_cards(seen.pile),
        "history": [[seat, str(move)] for seat, move in question.history],
        "legal": [str(move) for move in question.legal],
    }


def from_json(value: object) -> Question:
    """Raises `RecordError` with the key and the cause."""
    values = fields.json_object(value)
    mode = fields.required(values, "mode", fields.mode)

    def read_meld(item: object) -> Meld:
        # Cards in a valid order keep it: laying them afresh could move an ace to the other end.
        best, cards = fields.meld_in(mode)(item), fields.cards(item)
        placed = Meld.as_placed(cards, mode)
        return placed if not best.is_set and len(placed.wilds) == len(best.wilds) and (placed.low or 0) > 0 else best

    hand_sizes = fields.required(values, "hand_sizes", fields.list_of(fields.number, *mode.table_sizes))
    seat = fields.required(values, "seat", fields.seat_among(len(hand_sizes)))
    seen = View(
        mode=mode,
        seat=seat,
        turn=seat,
        phase=fields.required(values, "phase", fields.phase),
        hand=fields.required(values, "hand", fields.cards),
        hand_sizes=hand_sizes,
        melds=fields.required(values, "melds", fields.list_of(fields.list_of(read_meld), 2)),
        pile=fields.required(values, "pile", fields.cards),
        pile_size=fields.required(values, "pile_size", fields.number),
        stock_size=fields.required(values, "stock_size", fields.number),
        pots_left=fields.required(values, "pots_left", fields.number),
        pot_taken=fields.required(values, "pot_taken", fields.list_of(fields.flag, 2)),
    )
    legal = fields.required(values, "legal", fields.list_of(_read_move))
    if not legal:
        raise RecordError(_("The seat to move has no legal move."), "legal")
    return Question(seen, fields.optional_list(values, "history", _read_history_entry), legal)


def _read_move(value: object) -> Move:
    return parse_move(fields.text(value))


def _read_history_entry(value: object) -> tuple[int, Move]:
    seat, move = fields.list_of(lambda item: item, 2)(value)
    return fields.number(seat), _read_move(move)
