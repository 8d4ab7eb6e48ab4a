"""Django's sessions and signed-in user, each read by a query that is compiled once.

Both are read afresh for every request, so signing out and a suspension act at once.
"""

from datetime import datetime
from typing import Any

from django.contrib import auth
from django.contrib.auth import middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import BigIntegerField, CharField, DateTimeField, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from accounts.models import User
from common.queries import compiled_once


class SessionStore(db.SessionStore):
    """The class's name salts the signatures of stored sessions, so it must stay the same as Django's."""

    def load(self) -> dict[str, Any]:
        for (data,) in _session_data(self.session_key, timezone.now()):
            return self.decode(data)
        return super().load()  # It forgets the key, which has expired or never was.


class AuthenticationMiddleware(middleware.AuthenticationMiddleware):
    """Takes a short cut for a session that is plainly good. Django deals with any other."""

    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        session = request.session
        if auth.SESSION_KEY not in session:
            return
        for user in _active_user(session[auth.SESSION_KEY]):
            if constant_time_compare(session.get(auth.HASH_SESSION_KEY, ""), user.get_session_auth_hash()):
                request.user = user


@compiled_once(CharField(), DateTimeField())
def _session_data(key: str, now: datetime) -> QuerySet[Session, tuple[str]]:
    return Session.objects.filter(session_key=key, expire_date__gt=now).values_list("session_data")


@compiled_once(BigIntegerField())
def _active_user(user_id: int) -> QuerySet[User]:
    return User.objects.filter(id=user_id, is_active=True)
