"""A suggested move, and why. The advice is a computer's, from the player's own view."""

from collections.abc import Set
from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from buraco import rules
from buraco.rules import Action, label_cards
from buraco.rules.melds import RUN_LENGTH
from buraco.rules.modes import allows_closing
from buraco.rules.sides import other_side
from games.computer.services import hints
from games.models import Seat
from games.store import StoredGame

_CARDS_TO_NAME_A_MELD = 3
_MOST_CARDS_NAMED = 4


@dataclass(frozen=True)
class Hint:
    move: rules.Move
    text: str

    @classmethod
    def of(cls, stored: StoredGame, seat: Seat) -> Self:
        """For the seat whose turn it is."""
        question, move = hints.advise(stored, seat)
        thrown = {old.cards[0] for who, old in question.history if who == seat.number and old.action is Action.DISCARD}
        return cls(move, explain(move, question.view, thrown))

    @property
    def action(self) -> str:
        """The value of the button to press."""
        return " ".join(str(part) for part in (self.move.action, self.move.meld) if part is not None)


def explain(move: rules.Move, view: rules.View, thrown: Set[rules.Card] = frozenset()) -> str:
    """Say what to do and why. `thrown` is the player's own discards, which are never a reason to take the pile."""
    cards = {"cards": " + ".join(map(label_cards, move.groups)), "top": label_cards(view.pile[-1:])}
    if move.meld is not None:
        cards["meld"] = label_cards(view.melds[rules.side_of(view.turn)][move.meld].cards[:_CARDS_TO_NAME_A_MELD])
    what = {
        Action.DRAW: _("Draw from the stock."),
        Action.TAKE: _("Take the pile."),
        Action.TAKE_MELD: _("Take the pile, melding %(top)s with %(cards)s."),
        Action.TAKE_ADD: _("Take the pile, adding %(top)s to the meld that begins %(meld)s."),
        Action.MELD: _("Lay %(cards)s together.") if move.more_melds else _("Lay %(cards)s as a new meld."),
        Action.ADD: _("Add %(cards)s to the meld that begins %(meld)s."),
        Action.DISCARD: _("Discard %(cards)s."),
    }[move.action]
    due = rules.opening_due(view, rules.side_of(view.turn))
    if due and move.action in (Action.MELD, Action.TAKE_MELD):
        why = _("That reaches the %(points)s points that your side needs to open.") % {"points": due}
    elif move.action.begins_turn:
        why = _why_begin(move, view, thrown)
    elif _goes_out(move, view):
        why = _why_out(view)
    elif view.must_meld:
        why = _("You took the pile, so you must meld or add a card before you discard.")
    else:
        why = _why_play(move, view)
    return f"{what % cards} {why}"


def _why_begin(move: rules.Move, view: rules.View, thrown: Set[rules.Card]) -> str:
    if move.action is Action.DRAW:
        if not view.pile or view.mode.pile is rules.Pile.NEVER_TAKEN:
            return _("It is the only way to begin this turn.")
        if view.mode.pile is rules.Pile.OPEN_MELD:
            return _("You would have to meld after taking the pile, and it does not help you enough.")
        if view.mode.pile is rules.Pile.CLOSED:
            return _("The pile’s top card makes no meld that is worth laying now.")
        return _("The pile does not help you enough for the cards that you would be left holding.")
    if move.action is not Action.TAKE:
        return _("You score that card at once, and get whatever lies under it.")
    return _why_take(view, thrown)


def _why_take(view: rules.View, thrown: Set[rules.Card]) -> str:
    new = [card for card in dict.fromkeys(view.pile) if card not in thrown]
    if fitting := [card for card in new if not card.can_be_wild and _fits(card, view, rules.side_of(view.turn))]:
        return _("You can add %(cards)s to your melds.") % {"cards": label_cards(fitting[:_MOST_CARDS_NAMED])}
    if any(card.can_be_wild for card in new):
        return _("It has a wild card.")
    if near := [card for card in new if _goes_with_hand(card, view)]:
        return _("You hold cards that go with %(cards)s.") % {"cards": label_cards(near[:_MOST_CARDS_NAMED])}
    return _("More cards give you more ways to build runs, and you can discard the spare ones later.")


def _goes_out(move: rules.Move, view: rules.View) -> bool:
    """Whether the move empties the hand, in a mode where that wins a pot or closes the deal."""
    return len(move.all_cards) >= len(view.hand) and allows_closing(view.mode)


def _why_out(view: rules.View) -> str:
    if view.pots_left and not view.pot_taken[rules.side_of(view.turn)]:
        return _("That empties your hand, so you pick up the pot.")
    return _("That empties your hand and closes the deal, for %(points)s points.") % {"points": view.mode.closing_bonus}


def _why_play(move: rules.Move, view: rules.View) -> str:
    mode = view.mode
    if move.action is Action.DISCARD:
        return _why_discard(move.cards[0], view)
    if move.meld is not None and mode.run_bonuses:
        before = view.melds[rules.side_of(view.turn)][move.meld]
        after = rules.extend(before, move.cards, mode)
        gain = after.bonus(mode) - before.bonus(mode)
        if gain > 0:
            return _("That earns a run bonus of %(points)s more points.") % {"points": gain}
        if gain < 0:
            return _("It dirties the run, but brings you nearer to going out.")
        if len(after) < RUN_LENGTH:
            return _("That makes %(count)s cards, and seven make a run.") % {"count": len(after)}
    points = rules.card_points(move.all_cards, mode)
    return _("That scores %(points)s points. Cards left in your hand count against you.") % {"points": points}


def _why_discard(card: rules.Card, view: rules.View) -> str:
    if card.can_be_wild or _fits(card, view, rules.side_of(view.turn)) or _goes_with_hand(card, view):
        why = _("Of the cards that you may discard, you will miss it least.")
    else:
        why = _("It goes with nothing else that you hold.")
    opponents = other_side(rules.side_of(view.turn))
    could_feed_them = view.mode.pile is not rules.Pile.NEVER_TAKEN and bool(view.melds[opponents])
    if could_feed_them and not _fits(card, view, opponents):
        why += " " + _("It fits none of the other side’s melds.")
    if due := rules.opening_due(view, rules.side_of(view.turn)):
        why += " " + _("Your first melds must be worth %(points)s points together.") % {"points": due}
    return why


def _fits(card: rules.Card, view: rules.View, side: int) -> bool:
    return any(card in rules.fitting_cards(meld, view.mode) for meld in view.melds[side])


def _goes_with_hand(card: rules.Card, view: rules.View) -> bool:
    """Whether another plain card in the hand could share a meld with it, given a wild."""
    others = list(view.hand)
    if view.phase is rules.Phase.PLAY:
        others.remove(card)
    return any(rules.can_lay((card, other, rules.JOKER), view.mode) for other in others if not other.can_be_wild)
