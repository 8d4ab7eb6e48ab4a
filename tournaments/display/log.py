"""A tournament's log, in the reader's language."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from common.time_left import span_in_words
from games.display.numbers import signed
from tournaments.display.corrections import place_of, result_in_words
from tournaments.models import LogLine, Player, Tournament

# The details that name a person.
_ROLES = {"replaced", "substitute"}
# By kind of line. `_values` has what they can name.
_SENTENCES = {
    "round": gettext_lazy("Round %(number)s began."),
    "called-off": gettext_lazy("The tournament was called off."),
    "ended-early": gettext_lazy("Round %(round)s was made the last."),
    "late-entry": gettext_lazy("Late entry: %(entry)s."),
    "substitute": gettext_lazy("%(substitute)s took the place of %(replaced)s."),
    "renamed": gettext_lazy("A name was corrected from %(old_name)s to %(new_name)s."),
    "computer": gettext_lazy("A computer took the seat of %(replaced)s."),
    "back": gettext_lazy("%(substitute)s came back in place of the computer."),
    "walkover": gettext_lazy("Walkover. %(after)s."),
    "time": gettext_lazy("More time for round %(round)s: %(span)s."),
    "penalty": gettext_lazy("Penalty for %(entry)s. %(penalty)s."),
    "penalty-lifted": gettext_lazy("A penalty for %(entry)s was lifted. %(penalty)s."),
    "withdrawn": gettext_lazy("Withdrawn: %(entry)s."),
    "put-back": gettext_lazy("Back in the tournament: %(entry)s."),
    "corrected": gettext_lazy("Result corrected. Before: %(before)s. Now: %(after)s."),
    "proposed": gettext_lazy("A director asked to change the result of their own match to: %(after)s."),
    "agreed": gettext_lazy("Result changed, with the consent of %(answerer)s. Before: %(before)s. Now: %(after)s."),
    "refused": gettext_lazy("The change was refused by %(answerer)s."),
    "left": gettext_lazy("Left the game, or missed too many turns: %(entry)s."),
    "slower": gettext_lazy(
        "Unfinished at the deadline. The slower side was %(entry)s: %(span)s against %(other_span)s."
    ),
    "unfinished": gettext_lazy("Did not finish: %(entry)s."),
    "abandoned": gettext_lazy("Saw the cards and did not finish, so scored no victory points: %(entry)s."),
    "uneven": gettext_lazy("The computer was updated between two players’ deals, so their match counts as level."),
    "outage": gettext_lazy("The site was down, and the round got that time back: %(span)s."),
    "annulled": gettext_lazy("A moderator annulled the game, so neither side scored."),
    "suspended": gettext_lazy("A moderator suspended %(replaced)s. Earlier results stand."),
    "deleted": gettext_lazy("%(replaced)s deleted their account. Earlier results stand."),
}


@dataclass(frozen=True)
class ShownLine:
    at: datetime
    place: str
    """Its round and table, if it is about a fixture."""
    text: str
    reason: str
    by: str


def lines_of(tournament: Tournament, now: datetime) -> QuerySet[LogLine]:
    """Newest first. A suspension that withdrew no entry is listed only while it lasts."""
    suspended = list(tournament.players.filter(user__suspended_until__gt=now).values_list("entry", flat=True))
    harmless = tournament.log.filter(kind="suspended", details__withdrawn=False).filter(~Q(entry__in=suspended))
    lines = tournament.log.exclude(id__in=harmless.values("id"))
    return lines.select_related("actor", "fixture__round").order_by("-id")


class _Names:
    """Entries as they were when a line was written, so that no substitute is blamed for what went before."""

    def __init__(self, tournament: Tournament, lines: Sequence[LogLine]) -> None:
        self._players = list(tournament.players.exclude(entry__number=None))
        self._substitutions = list(tournament.log.filter(kind="substitute"))
        people = [
            line.details[role] for line in (*lines, *self._substitutions) for role in _ROLES & line.details.keys()
        ]
        user_ids = {*(who["user"] for who in people), *(player.user_id for player in self._players)}
        self._users = User.objects.in_bulk(filter(None, user_ids))

    def of_person(self, who: Mapping[str, Any]) -> str:
        return self._users[who["user"]].display_name if who["user"] else str(who["name"])

    def of_entry(self, entry_id: int, line: LogLine) -> str:
        return " & ".join(self._of_player(player, line) for player in self._players if player.entry_id == entry_id)

    def _of_player(self, player: Player, line: LogLine) -> str:
        for later in self._substitutions:
            if later.id > line.id and later.details["player"] == player.id:
                return self.of_person(later.details["replaced"])
        return self.of_person({"user": player.user_id, "name": player.name})


def shown_lines(tournament: Tournament, lines: Iterable[LogLine]) -> list[ShownLine]:
    lines = list(lines)
    if not lines:
        return []
    names = _Names(tournament, lines)
    return [_shown(line, names) for line in lines]


def penalty_in_words(vp: int, mp: int) -> str:
    """Given the points that it takes away."""
    parts = [
        _("Victory points: %(points)s") % {"points": signed(-vp)} if vp else "",
        _("Match points: %(points)s") % {"points": signed(-mp)} if mp else "",
    ]
    return ". ".join(filter(None, parts))


def _shown(line: LogLine, names: _Names) -> ShownLine:
    values = _values(line, names)
    text = str(_SENTENCES[line.kind]) % values
    if line.details.get("withdrawn"):
        text = f"{text} {_SENTENCES['withdrawn'] % values}"
    place = place_of(line.fixture) if line.fixture else ""
    return ShownLine(line.created_at, place, text, line.reason, _by(line))


def _values(line: LogLine, names: _Names) -> dict[str, Any]:
    details = line.details
    values = dict(details)
    if line.entry_id:
        values["entry"] = values["answerer"] = names.of_entry(line.entry_id, line)
    elif line.actor:
        values["answerer"] = line.actor.display_name
    for role in _ROLES & details.keys():
        values[role] = names.of_person(details[role])
    if line.fixture:
        sides = [names.of_entry(entry_id, line) for entry_id in line.fixture.entry_ids]
        for moment in details.keys() & {"before", "after"}:
            values[moment] = result_in_words(sides, **details[moment])
    for span, seconds in zip(("span", "other_span"), details.get("seconds", ()), strict=False):
        values[span] = span_in_words(timedelta(seconds=seconds))
    if "vp" in details:
        values["penalty"] = penalty_in_words(details["vp"], details["mp"])
    return values


def _by(line: LogLine) -> str:
    if line.actor is None:
        return ""
    if line.details.get("plays"):
        return _("%(director)s, who also plays") % {"director": line.actor.display_name}
    return line.actor.display_name
