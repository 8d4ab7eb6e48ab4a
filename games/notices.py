"""What games tell players by mail and push.

Each kind's function runs just before sending, and returns None if the notice is no longer true.
"""

from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.inbox.kinds import NoticeKind, NoticeText, NotYetKnownError
from accounts.inbox.models import Notice
from buraco.rules.sides import other_side
from common.time_left import exact_moment
from games import results
from games.models import Game, Seat
from games.names import side_name
from games.rule_sets.chosen import rules_of


def _seat(notice: Notice) -> Seat | None:
    return Seat.objects.select_related("game").filter(game=UUID(notice.subject), user=notice.user_id).first()


def _text(seat: Seat, headline: str, detail: str) -> NoticeText:
    game = seat.game
    opponents = side_name(list(game.seats.select_related("user")), other_side(seat.side), seat)
    return NoticeText(headline % {"opponents": opponents}, f"{rules_of(game).title}. {detail}", game.get_absolute_url())


def _deadline(notice: Notice) -> datetime | None:
    seat = _seat(notice)
    if seat is None or seat.game.turn_number != notice.stamp:
        return None
    return seat.game.deadline


def _waiting_turn(notice: Notice, headline: str) -> NoticeText | None:
    seat = _seat(notice)
    if seat is None or seat.game.turn_number != notice.stamp or seat.game.deadline is None:
        return None
    if seat.game.deadline <= timezone.now():
        raise NotYetKnownError  # The sweep is about to end the turn, or to give back the time of an outage.
    deadline = exact_moment(seat.game.deadline)
    if not seat.game.is_timed:
        return _text(seat, headline, _without_clock(seat.game, deadline))
    detail = _("Play by %(deadline)s.") % {"deadline": deadline}
    return _text(seat, headline, f"{detail} {results.miss_warning(seat)}".strip())


def _without_clock(game: Game, deadline: str) -> str:
    is_warned = game.remind_at is None
    if is_warned:
        return _("Unless a move is made by %(deadline)s, the game will be called off.") % {"deadline": deadline}
    return _("There is no clock, so play when you like.")


def _your_turn(notice: Notice) -> NoticeText | None:
    return _waiting_turn(notice, _("Your turn against %(opponents)s"))


def _reminder(notice: Notice) -> NoticeText | None:
    seat = _seat(notice)
    if seat is None or seat.game.remind_at is not None:
        return None  # The deadline has moved, and a new reminder is booked.
    if not seat.game.is_timed:
        return _waiting_turn(notice, _("Your game against %(opponents)s has gone quiet"))
    return _waiting_turn(notice, _("Time is running out against %(opponents)s"))


def _missed(notice: Notice) -> NoticeText | None:
    seat = _seat(notice)
    if seat and seat.has_timed_out:
        return _text(seat, _("You missed too many turns against %(opponents)s"), results.payout(seat))
    if seat is None or seat.game.is_over or not (seat.is_person and seat.misses_in_a_row):
        return None
    detail = _("The computer played it for you.")
    return _text(seat, _("You missed a turn against %(opponents)s"), f"{detail} {results.miss_warning(seat)}")


def _game_over(notice: Notice) -> NoticeText | None:
    seat = _seat(notice)
    if seat is None or seat.game.is_annulled:
        return None
    ending = results.why_called_off(seat.game) if seat.game.is_called_off else f"{results.verdict(seat)}."
    return _text(seat, _("Your game against %(opponents)s is over"), f"{ending} {results.payout(seat)}".strip())


YOUR_TURN = NoticeKind("your-turn", gettext_lazy("It is my turn"), _your_turn, is_standing=True)
REMINDER = NoticeKind(
    "reminder", gettext_lazy("My time is running out"), _reminder, delay=timedelta(), is_urgent=True, deadline=_deadline
)
MISSED = NoticeKind("missed", gettext_lazy("I missed a turn"), _missed, is_urgent=True)
GAME_OVER = NoticeKind("game-over", gettext_lazy("A game is over"), _game_over)
KINDS = (YOUR_TURN, REMINDER, MISSED, GAME_OVER)
