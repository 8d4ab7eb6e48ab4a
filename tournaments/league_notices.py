"""What a league tells its players by mail and push."""

from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.inbox.kinds import NoticeKind, NoticeText, NotYetKnownError
from accounts.inbox.models import Notice
from common.time_left import exact_moment
from games.matches.models import Entrant
from tournaments.models import Fixture, Player, Tournament


def unfinished_rule(tournament: Tournament) -> str:
    """The result of a match that is unfinished at the deadline."""
    if tournament.has_same_cards:
        return _(
            "A side that has not finished by the deadline loses by walkover. "
            "If it has seen its cards, it scores no victory points."
        )
    return _(
        "If the game is unfinished at the deadline, the side that has taken longer over its turns loses by walkover, "
        "or by the score as it stands if that is worse for it."
    )


def _has_leagues() -> bool:
    return Tournament.objects.filter(form=Tournament.Form.LEAGUE).exists()


def _still_to_play(notice: Notice) -> Fixture | None:
    fixtures = Fixture.objects.select_related("round__tournament").filter(id=int(notice.subject), finished_at=None)
    fixture = fixtures.first()
    if fixture is None:
        return None
    if fixture.game:
        is_playing = fixture.game.seats.filter(user=notice.user_id, left_at=None).exists()
    else:
        entrants = Entrant.objects.filter(match__board__fixture=fixture, status=Entrant.Status.PLAYING)
        is_playing = entrants.filter(user=notice.user_id).exists()
    return fixture if is_playing else None


def _deadline(notice: Notice) -> datetime | None:
    fixture = _still_to_play(notice)
    return fixture.round.deadline if fixture else None


def _call_to_play(notice: Notice, headline: str) -> NoticeText | None:
    fixture = _still_to_play(notice)
    if fixture is None:
        return None
    played = fixture.round
    if played.deadline <= timezone.now():
        raise NotYetKnownError  # The sweep is about to end the round, or to give back the time of an outage.
    detail = [
        _("%(first)s against %(second)s.") % {"first": fixture.first, "second": fixture.second},
        _("Play by %(deadline)s.") % {"deadline": exact_moment(played.deadline)},
        unfinished_rule(played.tournament),
    ]
    headline %= {"tournament": played.tournament.name, "number": played.number}
    return NoticeText(headline, " ".join(detail), played.tournament.get_absolute_url())


def _round_begun(notice: Notice) -> NoticeText | None:
    return _call_to_play(notice, _("%(tournament)s: round %(number)s has begun"))


def _reminder(notice: Notice) -> NoticeText | None:
    return _call_to_play(notice, _("%(tournament)s: time is running out in round %(number)s"))


def _over(notice: Notice) -> NoticeText | None:
    players = Player.objects.select_related("entry", "tournament").exclude(entry__place=None)
    player = players.filter(tournament=UUID(notice.subject), user=notice.user_id).first()
    if player is None:
        return None
    tournament = player.tournament
    figures = {"place": player.entry.place, "entries": tournament.entries.exclude(number=None).count()}
    return NoticeText(
        _("%(tournament)s is over") % {"tournament": tournament.name},
        _("You finished in place %(place)s of %(entries)s.") % figures,
        tournament.get_absolute_url(),
    )


ROUND_BEGUN = NoticeKind(
    "league-round",
    gettext_lazy("A round of my league begins"),
    _round_begun,
    is_in_use=_has_leagues,
    deadline=_deadline,
)
REMINDER = NoticeKind(
    "league-reminder",
    gettext_lazy("My time in a league’s round is running out"),
    _reminder,
    delay=timedelta(),
    is_urgent=True,
    is_in_use=_has_leagues,
    deadline=_deadline,
)
OVER = NoticeKind("league-over", gettext_lazy("My league is over"), _over, is_in_use=_has_leagues)
KINDS = (ROUND_BEGUN, REMINDER, OVER)
