"""A player that searches."""

from dataclasses import dataclass

from buraco.bots.questions import Question
from buraco.bots.search.budget import Budget
from buraco.bots.search.knowledge import Knowledge, rewound
from buraco.rules import Move


@dataclass(frozen=True, slots=True)
class Searcher:
    """A bot. It keeps no state: asked in mid-turn, it plans from the turn's start again and carries on."""

    budget: Budget

    def __call__(self, question: Question) -> Move:
        # Importing the kernel takes a second and 100 MB, which only a process that searches should pay.
        from buraco.bots.search.deciding import best_moves  # noqa: PLC0415

        knowledge, made = rewound(question)
        if len(question.legal) == 1:
            return question.legal[0]
        plan = best_moves(knowledge, self.budget)
        if made and (plan[: len(made)] != made or len(plan) == len(made)):  # Someone else began the turn.
            return best_moves(Knowledge.of(question.view, question.history, question.match), self.budget)[0]
        return plan[len(made)]
