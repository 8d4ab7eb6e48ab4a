"""Everything that the site holds about one person: to hand over, and to remove."""

from contextlib import suppress
from datetime import datetime
from typing import Any

from allauth.account.models import EmailAddress
from django.db import transaction
from django.db.models import QuerySet
from django.forms import model_to_dict
from django.utils import timezone

from accounts import names
from accounts.friends import selectors
from accounts.friends.services import friendships
from accounts.inbox.models import Letter, Notice, Preferences, Subscription
from accounts.keys import services as keys
from accounts.keys.selectors import passkeys_of
from accounts.locks import lock_users
from accounts.models import User
from accounts.shop.models import Present
from accounts.shop.services import presents
from accounts.wallet.selectors import balance_of, statement_of
from accounts.wallet.services import close_wallets
from common import locks
from games.archive import records_of
from games.kinds import PRACTICE_KINDS
from games.lobby.services import seating
from games.matches.selectors import history_of
from games.matches.services import playing
from games.models import Game, Seat
from games.names import seat_name
from games.play.services import finishing
from games.rankings.profiles import Career
from games.rule_sets import services as saved_rules
from games.rule_sets.chosen import rules_of
from games.rule_sets.selectors import rules_kept_by
from games.settlement.services import points
from games.study.selectors import study_of
from games.study.services import puzzles
from games.together.selectors import arrangements_of
from moderation.models import Action, Report
from moderation.services import reports
from moderation.services.site import step_down
from tournaments.history import tournaments_of
from tournaments.services import sanctions


def export(user: User) -> dict[str, Any]:
    """All that the site holds about the user, for them to download. It has nothing of a deal in progress."""
    return {
        "format": 1,
        "name": user.username,
        "joined": user.date_joined,
        "last_seen": user.last_seen,
        "language": user.language,
        "daily_deals": list(user.attempts.order_by("daily").values("daily", "margin")),
        "time_zone": user.time_zone,
        "email": list(EmailAddress.objects.filter(user=user).values("email", "verified")),
        "sign_in_links": list(user.links.order_by("id").values("kind", "created_at", "expires_at", "used_at")),
        "passkeys": list(passkeys_of(user).values("created_at", "last_used_at")),
        "notifications": model_to_dict(Preferences.of(user), exclude=["user"]),
        "table_options": user.table_options,
        "push_devices": user.subscriptions.count(),
        "vacations": list(user.vacations.values("starts_at", "ends_at")),
        "muted": _names(user.muted.all()),
        "friends": _names(selectors.friends_of(user.id)),
        "friend_requests": {"sent": _names(selectors.asked_by(user)), "received": _names(selectors.asking(user))},
        "blocked": _names(selectors.blocked_by(user)),
        "appears_offline": user.appears_offline,
        "face": user.face,
        "items": list(user.possessions.values_list("item", flat=True)),
        "items_in_use": list(user.looks.values()),
        "presents": {
            "given": _presents(user.presents_given.all(), "to", "receiver"),
            "received": _presents(user.presents_received.filter(is_note_hidden=False), "by", "giver"),
        },
        "reports_sent": list(user.reports_made.order_by("id").values("kind", "comment", "created_at", "closed_at")),
        "requests_for_help": list(
            user.reports_against.filter(kind=Report.Kind.HELP).order_by("id").values("created_at", "closed_at")
        ),
        "from_moderators": list(
            Action.objects.filter(messages__user=user)
            .order_by("id")
            .values("kind", "reason", "details", "created_at", "expires_at")
        ),
        "ratings": Career(user, user.id).ratings,
        "coins": balance_of(user)._asdict(),
        "points": points.total_of(user),
        "statement": [
            {"at": line["transfer__made_at"], "reason": line["reason"], "free": line["free"], "staked": line["staked"]}
            for line in statement_of(user)
        ],
        "games": [_game(seat) for seat in user.seats.select_related("game").order_by("game__created_at")],
        "seats_given_up": list(user.seats_given_up.values("seat__game", "made_at")),
        "matches": history_of(user),
        "chat": list(user.chat_lines.order_by("id").values("game", "waiting_room", "said_at", "phrase", "text")),
        "chat_read": list(user.bookmarks.order_by("id").values("game", "waiting_room", "last_read")),
        **arrangements_of(user),
        **rules_kept_by(user),
        **study_of(user),
        **tournaments_of(user),
    }


def delete_account(user: User, now: datetime) -> None:
    """Leave every table, game and match, anonymise the account, and close its wallets.

    Each step is its own transaction, to keep the order of locks. If one fails, asking again does the rest.
    So does a second request at the same time. The site's last host is refused.
    """
    step_down(user)
    _leave_everything(user, now)
    _erase(user)
    _leave_everything(user, now)  # Another tab may have sat down meanwhile. None can now.
    close_wallets(user, now)


@transaction.atomic
def _erase(user: User) -> None:
    [user] = lock_users(user.id)
    name = user.username
    if name == names.FORMER_PLAYER.format(number=user.id):
        return
    practice = Game.objects.filter(id__in=user.seats.values("game"), kind__in=PRACTICE_KINDS)
    locks.lock(practice.order_by("id"))  # A move or a computer's turn may be adding rows to one.
    _anonymise(user)
    user.chat_lines.all().delete()
    user.bookmarks.all().delete()
    practice.delete()
    sanctions.forget_name(user, name)


def _leave_everything(user: User, now: datetime) -> None:
    sanctions.take_out_deleted(user, now)
    seating.leave_all(user, now)
    for game_id in list(user.seats.in_play().values_list("game", flat=True)):
        with suppress(Game.DoesNotExist):  # A practice game, which a second request has just deleted.
            finishing.resign(game_id, user, now)
    playing.leave_all(user, now)


def _names(users: QuerySet[User]) -> list[str]:
    return [user.display_name for user in users]


def _presents(presents: QuerySet[Present], heading: str, other_player: str) -> list[dict[str, Any]]:
    return [
        {
            "given_at": present.given_at,
            "note": present.note,
            "status": present.status,
            "item": present.copy.item_id,
            heading: getattr(present, other_player).display_name,
        }
        for present in presents.select_related("copy", other_player).order_by("id")
    ]


def _game(seat: Seat) -> dict[str, Any]:
    game = seat.game
    fields = ("id", "mode", "length", "bet", "clock", "created_at", "finished_at", "outcome", "winner", "scores")
    return {name: getattr(game, name) for name in fields} | {
        "rules": rules_of(game).switches,
        "rules_name": game.rules_name,
        "players": [seat_name(each) for each in game.seats.select_related("user")],
        "seat": seat.number,
        "coins": seat.coins,
        "points": seat.points,
        "deals": records_of(game, timezone.now()),
    }


def _anonymise(user: User) -> None:
    """Remove all that says who the user was. The row stays, so that others' games and the ledger stay whole."""
    addresses = EmailAddress.objects.filter(user=user)
    # Anyone can type another's address, whose owner may be waiting for a password reset.
    owned_by_others = EmailAddress.objects.filter(verified=True).exclude(user=user)
    Letter.objects.filter(to__in=addresses.values("email")).exclude(to__in=owned_by_others.values("email")).delete()
    addresses.delete()
    for model in (Notice, Preferences, Subscription):
        model.objects.filter(user=user).delete()
    keys.forget(user)
    saved_rules.forget(user)
    puzzles.forget(user)
    reports.forget_requests_for_help(user)
    friendships.forget(user)
    presents.send_back_all(user)
    user.presents_given.update(note="")
    user.vacations.all().delete()
    for relation in (user.muted, user.groups, user.user_permissions):
        relation.clear()
    user.username = names.FORMER_PLAYER.format(number=user.id)
    user.email = user.first_name = user.last_name = user.former_name_key = user.origin = ""
    user.time_zone = "UTC"
    user.vacation_until = None
    user.looks = {}
    user.face = ""
    user.is_active = user.is_staff = user.is_superuser = False
    user.set_unusable_password()
    user.save()
