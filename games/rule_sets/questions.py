"""How Our own rules asks about each switch."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from buraco import rules
from buraco.rules.cards import RANKS

ALL_BUT_TWOS = RANKS.replace("2", "")
# The answers about sets that stand for no list of ranks as they are written.
NO_RANKS = "none"
SOME_RANKS = "some"


@dataclass(frozen=True)
class Question:
    text: str
    cards: str
    """The pictured example. A comma parts groups of cards, and `?` is a card face down."""
    caption: str
    answers: dict[Any, str]
    """The words for each value, where the value itself will not do."""

    @property
    def picture(self) -> list[list[rules.Card | None]]:
        return [[None if card == "?" else rules.Card(card) for card in each.split()] for each in self.cards.split(",")]


def questions() -> dict[str, Question]:
    """By switch."""
    yes_or_no = {True: _("Yes"), False: _("No")}
    return {
        "jokers": Question(
            _("How many jokers?"), "9d JK Jd", _("A joker stands for any card, as a 2 does."), {0: _("None")}
        ),
        "pile": Question(
            _("When may you take the pile?"),
            "7c, 8c 9c",
            _("In a closed game, you take this 7 only by melding it at once."),
            {
                "open": _("Always"),
                "closed": _("Only to meld its top card"),
                "open-meld": _("Only if you then meld something"),
            },
        ),
        "sets": Question(
            _("Which sets are allowed?"),
            "As Ah Ad",
            _("A set is three or more cards of one rank."),
            {
                NO_RANKS: pgettext("sets", "None"),
                "A": _("Aces only"),
                ALL_BUT_TWOS: _("All but 2s"),
                RANKS: _("All, even 2s"),
                SOME_RANKS: _("Choose the ranks"),
            },
        ),
        "closing_run": Question(
            _("Which run do you need to close?"),
            "4s 5s 6s JK 8s 9s Ts",
            _("This run has a wild, so it is not clean."),
            {"any": _("Any run"), "clean": _("A clean run")},
        ),
        "opening": Question(
            _("Vulnerable: how many points to open?"),
            "Ah As Ad, Ks Kh Kd",
            _("From half the target, a side’s first melds must be worth this much. Aces and kings like these make 75."),
            {0: _("No minimum")},
        ),
        "up_card": Question(
            _("Is a card turned up to begin the pile?"), "? ?, 6h", _("The first player may take it."), yes_or_no
        ),
        "close_on_wild": Question(
            _("May you close by discarding a wild?"), "JK, 2c", _("Your last card is one of these."), yes_or_no
        ),
        "stock_end": Question(
            _("What happens when the stock runs out?"),
            "? ?, Qc",
            _("Two cards are left in the stock."),
            {
                "refill": _("A pot becomes the stock"),
                "stop": _("The deal ends"),
                "two-left": _("It ends with two cards left"),
            },
        ),
        "close_by_melding": Question(
            _("May you close without a discard?"), "5h 6h 7h, 8h", _("Your last card, the 8, fits a meld."), yes_or_no
        ),
        "twin_sets": Question(
            _("May a side have two sets of one rank?"), "Ks Kh Kd, Kc Ks Kh", _("Two sets of kings."), yes_or_no
        ),
        "half_clean": Question(
            _("Do half-clean runs count?"),
            "5c 6c 7c 8c 9c Tc Jc JK",
            _("Seven natural cards and a wild earn 150. Otherwise the run is dirty, and earns 100."),
            yes_or_no,
        ),
        "royal": Question(
            _("What does a royal run earn?"),
            "Ah 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh",
            _("Clean, from ace to king."),
            {0: _("200, as any clean run")},
        ),
        "ace_to_ace": Question(
            _("Does ace to ace earn 1,000?"),
            "As 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As",
            _("Clean, with all fourteen cards."),
            yes_or_no,
        ),
        "values": Question(
            _("What are the plain cards worth?"),
            "4d, Qs, Ah",
            _("Usually 3 to 7 are worth 5, 8 to king 10, and an ace 15."),
            {"graded": _("5, 10 or 15"), "ten": _("10 each")},
        ),
        "two": Question(
            _("What is a 2 worth?"), "2h", _("It counts for you on the table, and against you in hand."), {}
        ),
        "joker": Question(
            _("What is a joker worth?"), "JK", _("It counts for you on the table, and against you in hand."), {}
        ),
        "no_pot": Question(
            _("If neither side took a pot, do both lose 100?"),
            "? ? ?, ? ? ?",
            _("The deal has ended, and nobody has picked up a pot."),
            {"always": _("Yes"), "unless-neither": _("No")},
        ),
        "unused_pot": Question(
            _("What does an unplayed pot cost?"),
            "3c 9h Kd JK",
            _("You picked up the pot, and the deal ended before you could play it."),
            {"penalty": _("100 points"), "cards": _("The value of its cards")},
        ),
    }
