"""Every reason for refusing a move, with words that are true of the position."""

import pytest

from buraco.rules import IllegalMoveError, Reason, Record, play
from buraco.rules.refusals import Wording
from tests.buraco.rules.set_up import CLEAN_RUN, DIRTY_RUN, position

SUIT = "Ac 2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc"


OPEN_MELD = {"pile": "open-meld"}
NOT_ON_A_WILD = {"close_on_wild": False}


def laying(key, cards, **rules):
    return position(key, f"{cards} 8d 4d", rules=rules), f"meld {cards}"


def adding(key, meld, cards):
    return position(key, f"{cards} 8d 4d", ours=[meld]), f"add 0 {cards}"


def starting(key, **keys):
    return position(key, "5s 6s 9d Kd", phase="draw", **keys)


# The deal, the move, its code, and words that the message must have.
CASES = [
    (position("open", "Kd", ours=[CLEAN_RUN], moves=["discard Kd"]), "draw", "deal-over", "This deal is over."),
    (starting("open"), "discard Kd", "draw-first", "First draw from the stock or take the pile."),
    (starting("quick"), "discard Kd", "draw-first", "First draw from the stock. You meld"),
    (starting("open", pile="3h", moves=["take"]), "draw", "already-drawn", "already drawn or taken the pile"),
    (starting("quick", moves=["draw"]), "draw", "already-drawn", "already drawn this turn"),
    (position("open", "5s 9d"), "discard Th", "card-not-in-hand", "10♥ is not there"),
    (position("closed", "9s 9d Kd 4c"), "meld 9s 9d 9d", "card-not-in-hand", "You named 9♦ more times than you hold"),
    (position("open", "5s 9d"), "add 0 5s", "no-such-meld", "Your side has no such meld."),
    (starting("closed", pile="7s"), "take add 3", "no-such-meld", "Your side has no such meld."),
    (starting("open"), "take", "pile-empty", "The pile is empty."),
    (starting("closed"), "take meld 5s 6s", "pile-empty", "The pile is empty."),
    (starting("quick", pile="7s"), "take", "pile-never-taken", "the pile is never taken"),
    (starting("open", pile="7s"), "take meld 5s 6s", "pile-is-open", "take the pile first, and meld afterwards"),
    (starting("closed", pile="3h 7s"), "take", "top-card-not-played", "play its top card, 7♠, at once"),
    (starting("closed", pile="7s"), "take meld", "top-card-not-played", "at least two cards from your hand"),
    (starting("closed", pile="7s"), "take meld 6s", "top-card-not-played", "needs two cards from your hand"),
    (starting("open", pile="7s", idle_takes=8), "take", "must-draw", "taken 8 turns in a row"),
    (starting("open", pile="Jh", moves=["take"]), "discard Jh", "card-just-taken", "J♥ was the only card in the pile"),
    (*laying("open", "5s 6s"), "too-few-cards", "at least three cards"),
    (*adding("open", f"{SUIT} Ac", "2d"), "too-many-cards", "fourteen cards at most"),
    (*laying("closed", "5s 2h JK"), "too-many-wilds", "only one wild card"),
    (*laying("closed", "5s 6s 2s JK"), "too-many-wilds", "so is a 2 that stands for another card"),
    (*adding("closed", "9s 9d JK", "2h"), "too-many-wilds", "only one wild card"),
    (*adding("quick", "9s 2d JK", "2h"), "too-many-wilds", "at most 2 wild cards"),
    (*laying("quick", "2d 2h JK"), "no-natural-card", "at least one card that is not wild"),
    (*laying("open", "9s 9d 9h"), "no-sets", "This mode has no sets, such as three 9s."),
    (*laying("burraco", "2s 2d 2h"), "no-sets-of-twos", "no sets of 2s"),
    (*laying("quick", "5s 6s 7s"), "no-sequences", "only sets"),
    (*laying("closed", "5s 6h 7s"), "neither-set-nor-sequence", "one suit in a row, or cards of one rank"),
    (*adding("closed", "9s 9d 9h", "Td"), "wrong-rank", "10♦ does not belong"),
    (*laying("open", "5s 6h 7s"), "mixed-suits", "all be of one suit"),
    (*adding("closed", "5s 6s 7s", "8h"), "mixed-suits", "all be of one suit"),
    (*adding("open", "5s 6s 7s", "6s"), "repeated-rank", "cannot hold 6♠ twice"),
    (*adding("open", "Qc Kc Ac", "Ac"), "repeated-rank", "A♣ twice only when it runs all the way from ace to ace"),
    (*laying("open", "5s 6s 8s"), "not-consecutive", "must follow one another"),
    # In these the fault is the gap, though a 2 and a joker are both there.
    (*laying("closed", "2c 3c JK 9c"), "not-consecutive", "must follow one another"),
    (*adding("closed", "2c 3c 4c JK", "7c"), "not-consecutive", "only one missing card"),
    (*laying("open", SUIT.replace("2c", "Ac")), "not-consecutive", "must follow one another"),
    (*laying("open", "Kc Ac 2c 3c"), "not-consecutive", "An ace comes before the 2 or after the king."),
    (*adding("burraco", SUIT, "Ac"), "no-ace-to-ace", "cannot have an ace at both ends"),
    (*adding("closed", "3c 2c 5c", "JK"), "wild-is-locked", "until you add 4♣"),
    (*adding("open", "Ac 2c 3c 4c", "6c 7c 8c 9c Tc Jc Qc Kc"), "ace-is-placed", "An ace stays at the end"),
    (position("burraco", "5s 6s 7s Kd"), "meld 5s 6s 7s", "run-needed", "a meld of seven or more cards."),
    (position("open", "5s 6s 7s", ours=[DIRTY_RUN]), "meld 5s 6s 7s", "clean-run-needed", "with no wild card"),
    (position("open", "2c", ours=[CLEAN_RUN]), "add 0 2c", "clean-run-needed", "would not have the clean run"),
    (position("open", "9h", ours=["3h 4h 5h 6h 7h 8h"]), "discard 9h", "clean-run-needed", "use up your hand"),
    (position("burraco", "Th", ours=[CLEAN_RUN]), "add 0 Th", "must-end-with-discard", "To close in this mode"),
    (position("quick", "7s 7h 7d"), "meld 7s 7h 7d", "must-end-with-discard", "Every turn ends with a discard"),
    (position("open", "Th Kc", ours=[CLEAN_RUN], barred="Kc"), "add 0 Th", "only-taken-card-left", "only K♣"),
    # Under house rules.
    (starting("open", rules=OPEN_MELD, pile="3h"), "take", "nothing-to-meld", "must then meld or add a card"),
    (starting("open", rules=OPEN_MELD, pile="7s", moves=["take"]), "discard Kd", "must-meld", "before you discard"),
    (starting("closed", rules=OPEN_MELD, pile="7s"), "take meld 5s 6s", "pile-is-open", "Under these rules you take"),
    (*laying("open", "9s 9d 9h", sets="TA"), "no-sets-of-rank", "may form sets: A, 10."),
    (*laying("open", "9s 9d 9h", sets="2"), "no-sets-of-rank", "may form sets: 2."),
    (*laying("closed", "9s 9d 9h", sets=""), "no-sets", "These rules have no sets, such"),
    (*laying("closed", "2s 2d 2h", sets="A"), "no-sets-of-twos", "These rules have no sets of 2s"),
    (*laying("closed", "5s 6h 7s", sets="A3"), "neither-set-nor-sequence", "one of these ranks: A, 3."),
    (*laying("open", f"{SUIT} Ac", ace_to_ace=False), "no-ace-to-ace", "Under these rules a sequence"),
    (
        position("closed", "9s 9h JK 4d 8d", ours=["9d 9d 9c"], rules={"twin_sets": False}),
        "meld 9s 9h JK",
        "twin-set",
        "only one set of each rank",
    ),
    (
        position("closed", "As Ah Ad 4d 8d", rules={"opening": 75}, vulnerable=(True, False)),
        "meld As Ah Ad",
        "opening-too-low",
        "must be worth 75 points, laid in one move. These cards are worth 45, which is 30 short.",
    ),
    (
        position("open", "Th", ours=[CLEAN_RUN], rules={"close_by_melding": False}),
        "add 0 Th",
        "must-end-with-discard",
        "these rules",
    ),
    (
        position("closed", "JK", ours=[CLEAN_RUN, "9s 9d 9c"], rules=NOT_ON_A_WILD),
        "discard JK",
        "no-closing-on-wild",
        "a 2.",
    ),
    (position("burraco", "Th 2c", ours=[CLEAN_RUN], rules=NOT_ON_A_WILD), "add 0 Th", "no-closing-on-wild", "only 2♣"),
]


@pytest.mark.parametrize(("deal", "move", "code", "words"), CASES, ids=[f"{case[2]}: {case[1]}" for case in CASES])
def test_refusal(deal, move, code, words):
    with pytest.raises(IllegalMoveError) as caught:
        play(deal, move)
    assert caught.value.reason == code
    assert words in caught.value.message
    assert str(caught.value) == caught.value.message


def test_text_that_is_no_move_is_refused_in_its_turn():
    refused = Record(starting("open"), ("draw", "pass")).replay().refused
    assert (refused.move, refused.reason) == (1, "not-a-move")
    assert refused.message.startswith("'pass' is not a move. Moves look like these: draw;")


def test_the_cases_cover_every_reason_and_wording():
    assert {case[2] for case in CASES} | {"not-a-move"} == set(Reason)
    messages = [Record(deal, (move,)).replay().refused.message for deal, move, _code, _words in CASES]
    for wording in Wording:
        assert any(message.endswith(wording.value.split(")s")[-1]) for message in messages), wording
