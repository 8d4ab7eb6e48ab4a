"""Measures a decision against its best rivals, and says if it was a mistake."""

from buraco.bots.coach.alternatives import Option, alternatives
from buraco.bots.coach.costs import grave_drawbacks
from buraco.bots.coach.decisions import TurnDecision
from buraco.bots.coach.evaluation import outlook
from buraco.bots.coach.kinds import VerdictReason
from buraco.bots.coach.losses import CLEAR_EVIDENCE, JUDGEMENT, Bar, Loss, bar_for
from buraco.bots.coach.reasons import reason_for, reason_to_give
from buraco.bots.coach.shortlist import shortlist
from buraco.bots.coach.trials import Trial
from buraco.bots.coach.verdicts import BEST_PLAYS, Play, Verdict

_SEED = 2
_FIRST_PLAYOUTS_AN_OPTION = 300
_PLAYOUTS_A_ROUND = 600
_MOST_PLAYOUTS = 6000
_TURNS_AT_FULL_EFFORT = 60
"""A longer deal gets fewer play-outs a turn, so that even the longest deal is reviewed in seconds."""
_LEAST_EFFORT = 0.3
_CREDIT_FOR_SAME_MELDS = 0.005
_ERRORS_FOR_A_SIZE = 4
"""A mistake is measured until its cost is this many standard errors, so that the words for its size can be trusted."""
_NEGLIGIBLE_CHANCE = 0.01
_UNEXPLAINED = (VerdictReason.GENERAL, VerdictReason.OTHER_DISCARD)
_CHANCE_DIGITS = 3
_DIGITS = 4


def judge(decision: TurnDecision) -> Verdict:
    """The verdict on one decision. An unfinished one is compared with nothing."""
    knowledge = decision.knowledge
    effort = _effort(decision)
    played = Option.of(decision.moves, knowledge.view)
    rivals = shortlist(alternatives(decision, played), knowledge, effort) if decision.is_finished else []
    hearing = _Hearing(Trial(knowledge, _SEED), played, rivals)
    hearing.measure(effort)
    return hearing.verdict(decision)


def _effort(decision: TurnDecision) -> float:
    """The share of the usual play-outs that the decision gets. Its deal's real length is not the seat's to know."""
    likely_turns = decision.turns_before + outlook(decision.knowledge).turns_left
    return min(max(_TURNS_AT_FULL_EFFORT / likely_turns, _LEAST_EFFORT), 1)


class _Hearing:
    """The play that was made against its rivals, on samples that did not choose them."""

    def __init__(self, trial: Trial, played: Option, rivals: list[Option]) -> None:
        self._trial = trial
        self._played = played
        self._rivals = rivals
        self._reasons = {rival: reason_for(played.effect, rival.effect) for rival in rivals}

    def measure(self, effort: float) -> None:
        """Play every option out a little, and then only those that leave the verdict in doubt."""
        running = self._rivals
        self._trial.play_round([self._played, *running], effort * _FIRST_PLAYOUTS_AN_OPTION * (1 + len(running)))
        while self._trial.spent < effort * _MOST_PLAYOUTS:
            running = [rival for rival in running if not self._loss(rival).is_surely_below(self._bar(rival).cost)]
            if not running or any(map(self._has_proved_mistake, running)):
                return
            self._trial.play_round([self._played, *running], effort * _PLAYOUTS_A_ROUND)

    def verdict(self, decision: TurnDecision) -> Verdict:
        ranked = self._ranked()
        best = ranked[0]
        is_best = best is self._played
        loss = Loss() if is_best else self._loss(best)
        is_mistake = self._shows_mistake(best)
        shown = [option for place, option in enumerate(ranked) if place < BEST_PLAYS or option is self._played]
        plays = {option: self._play(option, best) for option in shown}
        return Verdict(
            chance=plays[self._played].chance,
            cost=round(min(max(loss.mean, 0 if is_best else 10**-_DIGITS), 1), _DIGITS),
            error=round(loss.error, _DIGITS),
            is_mistake=is_mistake,
            at=decision.at,
            played=plays[self._played].moves,
            better=() if is_best else plays[best].moves,
            reason=self._reason_to_give(best).value,
            plays=tuple(plays.values()) if decision.is_finished else (),
            chance_before=plays[best if is_mistake else self._played].chance,
        )

    def _reason_to_give(self, best: Option) -> VerdictReason:
        if best is self._played:
            return VerdictReason.NOTHING_BETTER
        half_the_loss = self._loss(best).mean / 2
        also_better = [rival.effect for rival in self._rivals if self._loss(rival).mean > half_the_loss]
        return reason_to_give(self._played.effect, best.effect, also_better)

    def _ranked(self) -> list[Option]:
        """Best first. A play that may not be advised goes last, and one that proves a mistake goes first."""
        by_value = sorted([self._played, *self._rivals], key=self._merit, reverse=True)
        if self._is_sure_win():
            return sorted(by_value, key=lambda option: option is not self._played)
        return sorted(by_value, key=lambda option: (not self._is_advisable(option), not self._shows_mistake(option)))

    def _merit(self, option: Option) -> float:
        """What it gains on the play made. Of two equals, the one that changes only the discard is plainer advice."""
        gain = self._loss(option).mean
        has_same_melds = option.effect.melds == self._played.effect.melds
        return gain + _CREDIT_FOR_SAME_MELDS if has_same_melds and gain > 0 else gain

    def _is_sure_win(self) -> bool:
        """Winning the deal is the aim, so no hope of more points counts against closing for a win."""
        return self._played.effect.closes and self._trial.always_wins(self._played)

    def _is_advisable(self, option: Option) -> bool:
        """A play with a grave drawback must beat the safer ones on clear evidence, and for a reason with a name."""
        if option is self._played:
            return True
        own = grave_drawbacks(option.effect)
        safer = [other for other in self._rivals if grave_drawbacks(other.effect) < own]
        if not own <= grave_drawbacks(self._played.effect):
            if self._reasons[option] in _UNEXPLAINED:
                return False
            safer.append(self._played)
        return all(self._trial.loss(other, option).clears(CLEAR_EVIDENCE) for other in safer)

    def _shows_mistake(self, option: Option) -> bool:
        """Whether the option is better by enough. More points never make up for a smaller chance of winning.

        Nor do points alone make a mistake of a matter of judgement, or a losing player would be told so every turn.
        """
        if option is self._played or not self._loss(option).clears(self._bar(option)):
            return False
        gain = self._chance(option) - self._chance(self._played)
        return gain >= JUDGEMENT.cost if self._bar(option) is JUDGEMENT else gain > -_NEGLIGIBLE_CHANCE

    def _has_proved_mistake(self, rival: Option) -> bool:
        loss = self._loss(rival)
        is_sized = loss.mean >= _ERRORS_FOR_A_SIZE * loss.error
        return is_sized and loss.is_surely_above(self._bar(rival).cost) and self._is_advisable(rival)

    def _chance(self, option: Option) -> float:
        chance, _lead = self._trial.chance_and_lead(option, self._played)
        return chance

    def _loss(self, rival: Option) -> Loss:
        return self._trial.loss(self._played, rival)

    def _bar(self, rival: Option) -> Bar:
        return bar_for(self._reasons[rival])

    def _play(self, option: Option, best: Option) -> Play:
        chance, lead = self._trial.chance_and_lead(option, self._played)
        return Play(
            moves=tuple(map(str, option.moves)),
            chance=round(chance, _CHANCE_DIGITS),
            lead=round(lead),
            is_played=option is self._played,
            is_sound=self._is_sound(option, best),
        )

    def _is_sound(self, option: Option, best: Option) -> bool:
        if option is self._played:
            return not self._shows_mistake(best)
        if option is best:
            return True
        behind = self._trial.loss(option, self._played).mean - self._trial.loss(best, self._played).mean
        return self._is_advisable(option) and behind < bar_for(reason_for(option.effect, best.effect)).cost
