"""A player that searches."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module

from buraco.bots.questions import Question, meld_by_meld
from buraco.bots.search.budget import Budget
from buraco.bots.search.knowledge import Knowledge, rewind
from buraco.rules import Mode, Move, is_legal, opening_due, side_of


@dataclass(frozen=True, slots=True)
class Searcher:
    """A bot. It keeps no state: asked in mid-turn, it plans from the turn's start again and carries on.

    Raises `RecordError` for a question that no deal could give.
    """

    budget: Budget

    def __call__(self, question: Question) -> Move:
        if len(question.legal) == 1:
            return question.legal[0]
        if planned := self._rest_of_plan(question):
            for move in question.legal:
                if _is_same(move, planned[0]):
                    return move
            if _is_legal_opening(planned[0], question):
                return planned[0]
        # A view hides the size of a set position's pots, and a pot of one card can bar the planned way out.
        return question.legal[-1]

    def _rest_of_plan(self, question: Question) -> list[Move]:
        knowledge, made = rewind(question)
        plan = self._plan(knowledge)
        if made:
            plan = [part for move in plan for part in meld_by_meld(move)]  # As the history has them.
        if plan[: len(made)] == made:
            return plan[len(made) :]
        # Someone else began the turn.
        return self._plan(Knowledge.behind(question))

    def _plan(self, knowledge: Knowledge) -> list[Move]:
        # Importing the kernel takes a second and over 100 MB, which only a process that searches should pay.
        from buraco.bots.search.choosing import best_moves  # noqa: PLC0415

        return best_moves(knowledge, self.budget)


def warm_up(modes: Iterable[Mode] = ()) -> None:
    """Load or compile the kernel, and build its tables for these modes, so that no search has to."""
    from buraco.bots.kernel.engine.rulebook import rulebook  # noqa: PLC0415

    import_module("buraco.bots.search.choosing")  # It imports every compiled module.
    for mode in modes:
        rulebook(mode)


def _is_legal_opening(move: Move, question: Question) -> bool:
    """A question lists only a few of the ways to open, so the rules are asked about any other."""
    seen = question.view
    if not opening_due(seen, side_of(seen.turn)):
        return False
    return is_legal(Knowledge.behind(question).any_deal(), move)


def _is_same(one: Move, other: Move) -> bool:
    """Whether two moves differ at most in the order of their cards."""
    has_same_cards = list(map(sorted, one.groups)) == list(map(sorted, other.groups))
    return has_same_cards and (one.action, one.meld) == (other.action, other.meld)
