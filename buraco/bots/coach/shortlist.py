"""Picks, from many alternatives, the few that are worth measuring."""

from collections.abc import Sequence

from buraco.bots.coach.alternatives import Option
from buraco.bots.coach.costs import grave_drawbacks
from buraco.bots.coach.losses import CLEAR_EVIDENCE
from buraco.bots.coach.trials import Trial
from buraco.bots.coach.verdicts import BEST_PLAYS
from buraco.bots.search.knowledge import Knowledge

_SEED = 1
_ROOM_AFTER_EACH_ROUND = (6, BEST_PLAYS)
_PLAYOUTS_A_ROUND = 600
_USUAL_SPREAD = 0.03
"""How far apart the values of two plays usually are, beyond what their penalties foretell."""
_VALUE_OF_PENALTY = 0.003


def shortlist(options: Sequence[Option], knowledge: Knowledge, effort: float) -> list[Option]:
    """The likeliest three. They are the luckiest of many on the samples used here, so are to be measured on others."""
    running = list(options)
    if len(running) <= BEST_PLAYS:
        return running
    trial = Trial(knowledge, _SEED)
    for room in _ROOM_AFTER_EACH_ROUND:
        trial.play_round(running, effort * _PLAYOUTS_A_ROUND)
        running = _with_a_way_out(_likeliest_first(running, trial))[:room]
    return running


def _with_a_way_out(options: list[Option]) -> list[Option]:
    """Move the best play that empties the hand up to second place, since a player will always ask about it."""
    first, *rest = options
    way_out = next((option for option in options if option.effect.closes or option.effect.takes_pot), first)
    return [first, *sorted(rest, key=lambda option: option is not way_out)]


def _likeliest_first(options: Sequence[Option], trial: Trial) -> list[Option]:
    anchor = options[0]

    def believed_loss(option: Option) -> float:
        """A mean of what was measured and what the penalties foretold, weighted by how precise each is."""
        measured = trial.loss(option, anchor)
        trust = _USUAL_SPREAD**2 / (_USUAL_SPREAD**2 + measured.error**2)
        foretold = _VALUE_OF_PENALTY * (option.penalty - anchor.penalty)
        handicap = CLEAR_EVIDENCE.cost if grave_drawbacks(option.effect) else 0
        return trust * measured.mean + (1 - trust) * foretold + handicap

    return sorted(options, key=believed_loss)
