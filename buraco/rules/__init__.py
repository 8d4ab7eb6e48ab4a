"""The rules of Buraco, on the standard library alone.

The names in `__all__` are the public interface. The modules that hold them are internal.
"""

from buraco.rules.cards import JOKER, Card, Cards, by_rank, by_suit, format_cards, label_cards, parse_cards
from buraco.rules.deal import Deal, Ending, Phase
from buraco.rules.errors import NotationError, RecordError
from buraco.rules.events import Event, EventKind
from buraco.rules.formats.positions import from_position, to_position
from buraco.rules.formats.record_files import read_records
from buraco.rules.formats.records import Record, Refusal, Replay
from buraco.rules.going_out import has_closing_run
from buraco.rules.legal import legal_moves, legal_openings
from buraco.rules.lengths import ALL_TARGETS, LENGTHS, Length, leader, next_starter, totals
from buraco.rules.melding import can_extend, can_lay, extend, fitting_cards, lay
from buraco.rules.melds import Meld
from buraco.rules.modes import MODES, ClosingRun, Mode, NoPot, Pile, Run, StockEnd, UnusedPot, parse_mode
from buraco.rules.moves import Action, Move, parse_move
from buraco.rules.narration import describe
from buraco.rules.openings import card_points, opening_due
from buraco.rules.refusals import IllegalMoveError, Reason
from buraco.rules.rule_sets import RULE_SETS, RuleSet
from buraco.rules.scoring import SideScore, score_sheet, scores, table_points
from buraco.rules.shuffles import Shuffle
from buraco.rules.sides import side_of
from buraco.rules.splitting import split_into_melds
from buraco.rules.switches import (
    SWITCHES,
    Switch,
    SwitchError,
    switch_values,
    switches_of,
    takes_switches,
    with_switches,
)
from buraco.rules.turns import Step, is_legal, play
from buraco.rules.views import View, view

__all__ = [
    "ALL_TARGETS",
    "JOKER",
    "LENGTHS",
    "MODES",
    "RULE_SETS",
    "SWITCHES",
    "Action",
    "Card",
    "Cards",
    "ClosingRun",
    "Deal",
    "Ending",
    "Event",
    "EventKind",
    "IllegalMoveError",
    "Length",
    "Meld",
    "Mode",
    "Move",
    "NoPot",
    "NotationError",
    "Phase",
    "Pile",
    "Reason",
    "Record",
    "RecordError",
    "Refusal",
    "Replay",
    "RuleSet",
    "Run",
    "Shuffle",
    "SideScore",
    "Step",
    "StockEnd",
    "Switch",
    "SwitchError",
    "UnusedPot",
    "View",
    "by_rank",
    "by_suit",
    "can_extend",
    "can_lay",
    "card_points",
    "describe",
    "extend",
    "fitting_cards",
    "format_cards",
    "from_position",
    "has_closing_run",
    "is_legal",
    "label_cards",
    "lay",
    "leader",
    "legal_moves",
    "legal_openings",
    "next_starter",
    "opening_due",
    "parse_cards",
    "parse_mode",
    "parse_move",
    "play",
    "read_records",
    "score_sheet",
    "scores",
    "side_of",
    "split_into_melds",
    "switch_values",
    "switches_of",
    "table_points",
    "takes_switches",
    "to_position",
    "totals",
    "view",
    "with_switches",
]
