"""Results in words, and the corrections that wait for an answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from games.display.numbers import points
from tournaments.models import Correction, Fixture, Tournament
from tournaments.services.corrections import may_answer


def result_in_words(names: Sequence[str], scores: Sequence[int], absent: Sequence[int]) -> str:
    """A fixture's result, given its entries' names by side."""
    if scores:
        return ", ".join(f"{name} {points(score)}" for name, score in zip(names, scores, strict=True))
    if len(absent) > 1:
        return _("Neither side scores")
    if absent:
        return _("Absent: %(entry)s") % {"entry": names[absent[0]]}
    return _("Rest") if len(names) == 1 else _("No result yet")


def place_of(fixture: Fixture) -> str:
    if fixture.is_rest:
        return _("Round %(number)s") % {"number": fixture.round.number}
    return _("Round %(round)s, table %(table)s") % {"round": fixture.round.number, "table": fixture.table}


class ChangedTotal(NamedTuple):
    name: str
    before: int
    after: int


@dataclass(frozen=True)
class ShownCorrection:
    id: int
    side: int
    """The one whose consent it needs."""
    proposed_by: User
    question: str
    before: str
    after: str
    totals: list[ChangedTotal]
    """By side. Empty unless both results are of a match that was played."""
    reason: str

    @classmethod
    def of(cls, correction: Correction) -> Self:
        fixture = correction.fixture
        names = fixture.names
        question = _("%(director)s asks to change the result of their own match in round %(round)s. Do you agree?")
        return cls(
            id=correction.id,
            side=correction.side,
            proposed_by=correction.proposed_by,
            question=question % {"director": correction.proposed_by.display_name, "round": fixture.round.number},
            before=result_in_words(names, fixture.scores, fixture.absent),
            after=result_in_words(names, correction.scores, correction.absent),
            totals=list(map(ChangedTotal, names, fixture.scores, correction.scores)),
            reason=correction.reason,
        )


def pending(tournament: Tournament, entry_id: int) -> list[ShownCorrection]:
    """Those that wait for the entry's consent."""
    theirs = Q(side=0, fixture__first=entry_id) | Q(side=1, fixture__second=entry_id)
    return [ShownCorrection.of(each) for each in _corrections(tournament).filter(theirs)]


def to_answer(tournament: Tournament, user: User) -> list[ShownCorrection]:
    return [ShownCorrection.of(each) for each in _corrections(tournament) if may_answer(user, each)]


def _corrections(tournament: Tournament) -> QuerySet[Correction]:
    rows = Correction.objects.filter(fixture__round__tournament=tournament)
    return rows.select_related("proposed_by", "fixture__round__tournament")
