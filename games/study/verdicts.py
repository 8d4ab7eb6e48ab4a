"""What a stored review says of its player."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from buraco.bots.coach import Size, Verdict
from games.models import Review
from games.study.own_moves import OwnMoves

_MOST_MISTAKES = 3


class Choice(NamedTuple):
    """One way to play a decision."""

    moves: tuple[str, ...]
    is_played: bool
    is_sound: bool
    chance: float | None = None
    """None in an old review, as is `lead`."""
    lead: float | None = None

    @property
    def key(self) -> str:
        return ", ".join(self.moves)


def verdicts_on(own: OwnMoves, review: Review) -> list[Verdict]:
    """In order of play. An old review may also hold verdicts on copied moves, or on whoever had the seat before."""
    judged = zip(review.turns, review.verdicts, strict=False)
    verdicts = [(turn, Verdict.from_json(stored)) for turn, stored in judged if stored]
    return [verdict for turn, verdict in verdicts if own.has_chosen(turn, verdict.at)]


def verdict_at(review: Review, move: int) -> Verdict:
    """The verdict on the decision that begins with this move."""
    return next(verdict for verdict in map(Verdict.from_json, filter(None, review.verdicts)) if verdict.at == move)


def choices_in(verdict: Verdict) -> list[Choice]:
    """Best first. An old review kept only the play that was made, and any better one."""
    if verdict.plays:
        return [Choice(play.moves, play.is_played, play.is_sound, play.chance, play.lead) for play in verdict.plays]
    played = Choice(verdict.played, is_played=True, is_sound=not verdict.is_mistake)
    if not verdict.is_mistake:
        return [played]
    return [Choice(verdict.better, is_played=False, is_sound=True), played]


def makes_a_puzzle(verdict: Verdict) -> bool:
    """An old verdict has no `plays`, but the one that was made and the better one are enough for a question."""
    return verdict.is_puzzle if verdict.plays else verdict.size in (Size.CLEAR, Size.LARGE)


def costliest(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """A few mistakes, each with a different better play. Those with different reasons are preferred."""
    mistakes = _costliest_first(verdict for verdict in verdicts if verdict.is_mistake)
    by_play = _first_of_each(mistakes, lambda verdict: verdict.better)
    by_reason = _first_of_each(mistakes, lambda verdict: verdict.reason)
    preferred = [verdict for verdict in by_play if verdict in by_reason]
    others = [verdict for verdict in by_play if verdict not in by_reason]
    return _costliest_first((preferred + others)[:_MOST_MISTAKES])


def _costliest_first(verdicts: Iterable[Verdict]) -> list[Verdict]:
    return sorted(verdicts, key=lambda verdict: verdict.cost, reverse=True)


def _first_of_each(verdicts: list[Verdict], key: Callable[[Verdict], Hashable]) -> list[Verdict]:
    firsts: dict[Hashable, Verdict] = {}
    for verdict in verdicts:
        firsts.setdefault(key(verdict), verdict)
    return list(firsts.values())
