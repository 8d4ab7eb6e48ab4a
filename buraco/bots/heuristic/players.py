"""The players that follow rules of thumb and look no further than their own turn."""

from buraco.bots.heuristic import points_only
from buraco.bots.heuristic.discarding import choose_discard
from buraco.bots.heuristic.drawing import choose_draw
from buraco.bots.heuristic.going_out import choose_way_out
from buraco.bots.heuristic.handicaps import beginner_weights
from buraco.bots.heuristic.melding import choose_meld, choose_opening, choose_owed_meld
from buraco.bots.heuristic.situation import Situation
from buraco.bots.heuristic.weights import HeuristicWeights, weights_for
from buraco.bots.questions import Question
from buraco.rules import Action, Move, Phase
from buraco.rules.modes import only_cards_score


def medium(question: Question) -> Move:
    """The rules of thumb, as tuned for the mode."""
    return decide(question, weights_for(question.view.mode))


def easy(question: Question) -> Move:
    """The same rules, with a beginner's handicaps."""
    return decide(question, beginner_weights(question.view))


def decide(question: Question, weights: HeuristicWeights) -> Move:
    if len(question.legal) == 1:
        return question.legal[0]
    situation = Situation(question)
    if question.view.phase is Phase.DRAW:
        return choose_draw(situation, weights)
    if only_cards_score(situation.mode):
        return points_only.choose_play(situation, weights)
    return _choose_play(situation, weights)


def _choose_play(situation: Situation, weights: HeuristicWeights) -> Move:
    if situation.has_yet_to_open:
        return choose_opening(situation) or choose_discard(situation, weights)
    if way_out := choose_way_out(situation, weights):
        return way_out
    if meld := choose_meld(situation, weights):
        return meld
    if situation.view.must_meld:
        return choose_owed_meld(situation, weights)
    return choose_discard(situation, weights)


def draw_and_discard(question: Question) -> Move:
    """The fallback for a bot that fails, too simple to fail itself: draw, and discard a plain card if there is one."""

    def reluctance(move: Move) -> tuple[bool, bool]:
        is_melding_or_taking = move.action not in (Action.DRAW, Action.DISCARD)
        uses_wild = any(card.can_be_wild for card in move.cards)
        return is_melding_or_taking, uses_wild

    return min(question.legal, key=reluctance)
