"""Reads of the site's controls, invitations, appeals, players' names and the moderators' log."""

import re
from datetime import datetime
from difflib import SequenceMatcher
from heapq import nlargest
from itertools import product
from urllib.parse import unquote

from allauth.account.models import EmailAddress
from django.core.cache import cache
from django.db.models import QuerySet
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts import names
from accounts.models import User
from games.models import Game
from moderation.models import Action, Controls, Message, Report, SignupCode

CONTROLS_CACHE_KEY = "site-controls"
_CACHE_SECONDS = 30
_TOKEN_LENGTH = 32
_MOST_SUGGESTIONS = 5
_ALIKE = 0.75
_WORD = re.compile(r"\w+")


def controls() -> Controls:
    """The site's controls, or their defaults. They are cached, because every page shows some of them."""
    values = cache.get(CONTROLS_CACHE_KEY)
    if values is None:
        values = Controls.objects.values().first() or {}
        cache.add(CONTROLS_CACHE_KEY, values, _CACHE_SECONDS)
    return Controls(**{"id": Controls.ONLY_ID, **values})


def hosts() -> QuerySet[User]:
    return User.objects.filter(is_superuser=True, is_active=True)


def is_last_host(user: User) -> bool:
    return user.is_superuser and not hosts().exclude(id=user.id).exists()


def unclaimed_members() -> QuerySet[User]:
    """Those who were added from a list, and have never signed in."""
    added = User.objects.members().filter(actions__kind=Action.Kind.ADD)
    return added.filter(last_login=None, is_staff=False).order_by("name_plain_key")


def mail_address_of(user: User) -> str | None:
    """Even one that is not confirmed, since a confirmation cannot arrive until mail works."""
    addresses = EmailAddress.objects.filter(user=user).order_by("-primary")
    address: str | None = addresses.values_list("email", flat=True).first()
    return address or user.email or None


def set_up_token() -> str | None:
    """The secret in the link to the set-up page, or None if the site has a host.

    It is derived from the site's key, so that every process prints the same link. Setting up adds to the log, which
    changes the secret, so a used link stays dead even if the site loses its host.
    """
    if hosts().exists():
        return None
    changes = Action.objects.filter(kind=Action.Kind.SITE).count()
    return salted_hmac("set-up", str(changes), algorithm="sha256").hexdigest()[:_TOKEN_LENGTH]


def is_set_up_token(token: str) -> bool:
    expected = set_up_token()
    return expected is not None and constant_time_compare(token, expected)


def codes_like(typed: str, now: datetime) -> QuerySet[SignupCode]:
    """The usable invitation that was typed: in any case, with spaces or dashes, or as the whole link."""
    in_link = unquote(typed).rpartition("invitation=")[2].partition("&")[0]
    code = re.sub(r"[\W_]", "", in_link).upper()
    return SignupCode.objects.filter(code=code, uses_left__gt=0, expires_at__gt=now)


def appealable(user: User, now: datetime) -> Action | None:
    """The suspension in force that has not been appealed, if any. Each can be appealed once."""
    appealed = set(user.reports_made.filter(kind=Report.Kind.APPEAL).values_list("target", flat=True))
    suspensions = Action.objects.in_force(now).filter(player=user, kind=Action.Kind.SUSPEND).order_by("-id")
    return next((action for action in suspensions if str(action.id) not in appealed), None)


def has_open_appeal(user: User) -> bool:
    return user.reports_made.filter(kind=Report.Kind.APPEAL, closed_at=None).exists()


def is_closed_now(report: Report) -> bool:
    """Asks the database, since the instance may have been read before the report was closed."""
    return Report.objects.filter(id=report.id, closed_at__isnull=False).exists()


def on_the_clock(game: Game) -> User | None:
    """The person whose turn the game's clock is timing."""
    if game.deadline is None or game.turn is None:
        return None
    return User.objects.filter(seats__game=game, seats__number=game.turn).first()


def messages_to(user: User) -> QuerySet[Message]:
    """Newest first, with all that is needed to put each in words."""
    related = ("action__reversal", "action__reverses", "action__player", "action__game", "action__report")
    return user.moderator_messages.select_related(*related).order_by("-id")


def latest_actions(actions: QuerySet[Action], most: int) -> QuerySet[Action]:
    """Newest first, with all that is needed to put each in words."""
    return actions.select_related("moderator", "player", "reversal", "reverses").order_by("-id")[:most]


def players_named_like(typed: str) -> list[User]:
    """The ordinary players whose names are nearest to one that is half remembered or mistyped, the nearest first."""
    players = User.objects.members().filter(is_active=True, is_staff=False).order_by("id")
    wanted = names.plain_key_of(typed)
    scores = {user_id: _likeness(wanted, key) for user_id, key in players.values_list("id", "name_plain_key")}
    nearest = nlargest(_MOST_SUGGESTIONS, scores, key=scores.__getitem__)
    found = players.in_bulk(nearest)
    return [found[user_id] for user_id in nearest if user_id in found and max(scores[user_id]) >= _ALIKE]


def _likeness(one: str, other: str) -> tuple[float, float]:
    """From 0 to 1: that of the two names' most similar words, and then that of the whole names."""
    pairs = product(_WORD.findall(one), _WORD.findall(other))
    of_words = max((SequenceMatcher(None, *pair).ratio() for pair in pairs), default=0)
    return of_words, SequenceMatcher(None, one, other).ratio()
