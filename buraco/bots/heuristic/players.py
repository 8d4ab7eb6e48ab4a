"""The players that follow rules of thumb and look no further than their own turn."""

from buraco.bots.heuristic import points_only
from buraco.bots.heuristic.discarding import choose_discard
from buraco.bots.heuristic.drawing import choose_start
from buraco.bots.heuristic.going_out import choose_way_out
from buraco.bots.heuristic.handicaps import with_lapses
from buraco.bots.heuristic.melding import choose_lay
from buraco.bots.heuristic.situation import Situation
from buraco.bots.heuristic.weights import Style, style_for
from buraco.bots.questions import Question
from buraco.rules import Move, Phase


def medium(question: Question) -> Move:
    """The rules of thumb, as tuned for the mode."""
    return decide(question, style_for(question.view.mode))


def easy(question: Question) -> Move:
    """The same rules, with a beginner's habits and lapses."""
    return decide(question, with_lapses(style_for(question.view.mode), question.view))


def decide(question: Question, style: Style) -> Move:
    if len(question.legal) == 1:
        return question.legal[0]
    situation = Situation(question)
    if question.view.phase is Phase.DRAW:
        return choose_start(situation, style)
    if situation.mode.closing_run is None:
        return points_only.choose_play(situation, style)
    return choose_way_out(situation, style) or choose_lay(situation, style) or choose_discard(situation, style)
