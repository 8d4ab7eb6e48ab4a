"""Why a move is refused: a stable code for programs, and the rule in words for players."""

from enum import Enum, StrEnum

from buraco.i18n import gettext as _
from buraco.i18n import gettext_noop
from buraco.rules.cards import Card
from buraco.rules.modes import Mode


class Reason(StrEnum):
    """These codes appear in `buraco replay --json`, so they never change."""

    NOT_A_MOVE = "not-a-move"
    DEAL_OVER = "deal-over"
    DRAW_FIRST = "draw-first"
    ALREADY_DRAWN = "already-drawn"
    CARD_NOT_IN_HAND = "card-not-in-hand"
    NO_SUCH_MELD = "no-such-meld"

    PILE_EMPTY = "pile-empty"
    PILE_NEVER_TAKEN = "pile-never-taken"
    PILE_IS_OPEN = "pile-is-open"
    TOP_CARD_NOT_PLAYED = "top-card-not-played"
    MUST_DRAW = "must-draw"
    CARD_JUST_TAKEN = "card-just-taken"
    NOTHING_TO_MELD = "nothing-to-meld"
    MUST_MELD = "must-meld"

    TOO_FEW_CARDS = "too-few-cards"
    TOO_MANY_CARDS = "too-many-cards"
    TOO_MANY_WILDS = "too-many-wilds"
    NO_NATURAL_CARD = "no-natural-card"
    NO_SETS = "no-sets"
    NO_SETS_OF_TWOS = "no-sets-of-twos"
    NO_SETS_OF_RANK = "no-sets-of-rank"
    TWIN_SET = "twin-set"
    NO_SEQUENCES = "no-sequences"
    NEITHER_SET_NOR_SEQUENCE = "neither-set-nor-sequence"
    WRONG_RANK = "wrong-rank"
    MIXED_SUITS = "mixed-suits"
    REPEATED_RANK = "repeated-rank"
    NOT_CONSECUTIVE = "not-consecutive"
    NO_ACE_TO_ACE = "no-ace-to-ace"
    WILD_IS_LOCKED = "wild-is-locked"
    ACE_IS_PLACED = "ace-is-placed"
    OPENING_TOO_LOW = "opening-too-low"

    RUN_NEEDED = "run-needed"
    CLEAN_RUN_NEEDED = "clean-run-needed"
    MUST_END_WITH_DISCARD = "must-end-with-discard"
    ONLY_TAKEN_CARD_LEFT = "only-taken-card-left"
    NO_CLOSING_ON_WILD = "no-closing-on-wild"


_RULES = {
    Reason.NOT_A_MOVE: gettext_noop("That is not a move."),
    Reason.DEAL_OVER: gettext_noop("This deal is over."),
    Reason.DRAW_FIRST: gettext_noop("First draw from the stock or take the pile. You meld and discard after that."),
    Reason.ALREADY_DRAWN: gettext_noop(
        "You have already drawn or taken the pile this turn. Meld if you like, then discard."
    ),
    Reason.CARD_NOT_IN_HAND: gettext_noop("You can only play cards from your hand, and %(card)s is not there."),
    Reason.NO_SUCH_MELD: gettext_noop("Your side has no such meld. You can only add to your own side's melds."),
    Reason.PILE_EMPTY: gettext_noop("The pile is empty. Draw from the stock."),
    Reason.PILE_NEVER_TAKEN: gettext_noop("In this mode the pile is never taken. Draw from the stock."),
    Reason.PILE_IS_OPEN: gettext_noop("In this mode you take the pile first, and meld afterwards."),
    Reason.TOP_CARD_NOT_PLAYED: gettext_noop(
        "To take a closed pile you must play its top card, %(card)s, at once: "
        "in a new meld with at least two cards from your hand, or on one of your side's melds."
    ),
    Reason.MUST_DRAW: gettext_noop(
        "The pile was taken %(turns)s turns in a row with nothing melded, so you must draw from the stock."
    ),
    Reason.CARD_JUST_TAKEN: gettext_noop(
        "%(card)s was the only card in the pile that you took, so you cannot discard it this turn."
    ),
    Reason.TOO_FEW_CARDS: gettext_noop("A new meld needs at least three cards."),
    Reason.TOO_MANY_CARDS: gettext_noop("A sequence holds fourteen cards at most."),
    Reason.TOO_MANY_WILDS: gettext_noop(
        "A meld may have only one wild card. Jokers are wild, and so is a 2 that stands for another card."
    ),
    Reason.NO_NATURAL_CARD: gettext_noop("A meld needs at least one card that is not wild."),
    Reason.NO_SETS: gettext_noop("This mode has no sets, such as three 9s. Meld cards of one suit in a row."),
    Reason.NO_SETS_OF_TWOS: gettext_noop("This mode has no sets of 2s."),
    Reason.NO_SEQUENCES: gettext_noop("This mode has only sets: cards of one rank, such as three 9s."),
    Reason.NEITHER_SET_NOR_SEQUENCE: gettext_noop(
        "A meld is either cards of one suit in a row, or cards of one rank, such as three 9s."
    ),
    Reason.WRONG_RANK: gettext_noop("A set holds cards of one rank, so %(card)s does not belong in it."),
    Reason.MIXED_SUITS: gettext_noop("The cards of a sequence must all be of one suit."),
    Reason.REPEATED_RANK: gettext_noop("A sequence cannot hold %(card)s twice."),
    Reason.NOT_CONSECUTIVE: gettext_noop(
        "The cards of a sequence must follow one another. A wild card can stand for only one missing card."
    ),
    Reason.NO_ACE_TO_ACE: gettext_noop("In this mode a sequence cannot have an ace at both ends."),
    Reason.WILD_IS_LOCKED: gettext_noop("A wild card between two others stays there until you add %(card)s."),
    Reason.ACE_IS_PLACED: gettext_noop("An ace stays at the end of the sequence where it was laid."),
    Reason.RUN_NEEDED: gettext_noop(
        "That would use up your hand this turn, and your side would not have the run that it needs to close: "
        "a meld of seven or more cards."
    ),
    Reason.CLEAN_RUN_NEEDED: gettext_noop(
        "That would use up your hand this turn, and your side would not have the clean run that it needs to close: "
        "a meld of seven or more cards with no wild card."
    ),
    Reason.MUST_END_WITH_DISCARD: gettext_noop("To close in this mode you must discard your last card, not meld it."),
    Reason.ONLY_TAKEN_CARD_LEFT: gettext_noop(
        "That would leave you only %(card)s, which you just took from the pile and cannot discard this turn."
    ),
    Reason.NOTHING_TO_MELD: gettext_noop(
        "Under these rules whoever takes the pile must then meld or add a card, and you would not be able to. "
        "Draw from the stock."
    ),
    Reason.MUST_MELD: gettext_noop("You took the pile, so you must meld or add a card before you discard."),
    Reason.NO_SETS_OF_RANK: gettext_noop("Under these rules only these ranks may form sets: %(ranks)s."),
    Reason.TWIN_SET: gettext_noop(
        "Under these rules a side may have only one set of each rank. Put all of that rank in one set."
    ),
    Reason.OPENING_TOO_LOW: gettext_noop(
        "Your side is vulnerable, so its first melds must be worth %(needed)s points, laid in one move. "
        "These cards are worth %(points)s, which is %(missing)s short."
    ),
    Reason.NO_CLOSING_ON_WILD: gettext_noop("Under these rules you cannot close by discarding a joker or a 2."),
}
# The usual words blame the mode, which is untrue where a house rule is the cause.
_HOUSE_RULES = {
    Reason.PILE_IS_OPEN: gettext_noop("Under these rules you take the pile first, and meld afterwards."),
    Reason.NO_SETS: gettext_noop("These rules have no sets, such as three 9s. Meld cards of one suit in a row."),
    Reason.NO_SETS_OF_TWOS: gettext_noop("These rules have no sets of 2s."),
    Reason.NO_ACE_TO_ACE: gettext_noop("Under these rules a sequence cannot have an ace at both ends."),
    Reason.MUST_END_WITH_DISCARD: gettext_noop(
        "To close under these rules you must discard your last card, not meld it."
    ),
}


class Wording(Enum):
    """Internal. Other words for a reason, where its usual ones would be untrue or would miss the point."""

    ONLY_DRAW_FIRST = gettext_noop("First draw from the stock. You meld and discard after that.")
    ONLY_ONE_DRAW = gettext_noop("You have already drawn this turn. Meld if you like, then discard.")
    ONE_CARD_SHORT = gettext_noop("A new meld needs two cards from your hand, to go with the pile's %(card)s.")
    NAMED_TOO_OFTEN = gettext_noop("You named %(card)s more times than you hold it.")
    SEVERAL_WILDS = gettext_noop("A meld may have at most %(most)s wild cards. Jokers and 2s are wild.")
    SECOND_ACE = gettext_noop("A sequence can hold %(card)s twice only when it runs all the way from ace to ace.")
    ROUND_THE_CORNER = gettext_noop("An ace comes before the 2 or after the king. A sequence cannot go on past it.")
    KEEP_A_DISCARD = gettext_noop("Every turn ends with a discard, so keep one card for it.")
    SOME_SETS = gettext_noop("A meld is either cards of one suit in a row, or a set of one of these ranks: %(ranks)s.")
    ONLY_WILD_LEFT = gettext_noop(
        "That would leave you only %(card)s, and under these rules you cannot close by discarding a joker or a 2."
    )


class IllegalMoveError(ValueError):
    """A move that the rules refuse. The deal is as it was."""

    def __init__(self, reason: Reason, wording: Wording | None = None, /, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
        self._words = wording.value if wording else _RULES[reason]

    def under(self, mode: Mode) -> "IllegalMoveError":
        """The same refusal, in words that are true of the mode's house rules if it has any."""
        if not mode.is_plain:
            self._words = _HOUSE_RULES[self.reason]
        return self

    @property
    def message(self) -> str:
        """The rule, in the reader's language."""
        shown = {name: value.label if isinstance(value, Card) else value for name, value in self.details.items()}
        return _(self._words) % shown

    def __str__(self) -> str:
        return self.message
