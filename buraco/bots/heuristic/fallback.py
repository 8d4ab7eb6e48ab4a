"""The turn that is played when a bot fails: too simple to fail itself."""

from buraco.bots.questions import Question
from buraco.rules import Action, Move


def plain(question: Question) -> Move:
    """Draw, and discard a card that is not wild if there is one."""
    return min(
        question.legal,
        key=lambda move: (
            move.action not in (Action.DRAW, Action.DISCARD),
            any(card.can_be_wild for card in move.cards),
        ),
    )
