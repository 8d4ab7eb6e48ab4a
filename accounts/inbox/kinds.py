"""The kinds of notice, and their words. The apps that send them list theirs in the NOTICE_KINDS setting."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.utils.module_loading import import_string
from django.utils.translation import ngettext
from django_stubs_ext import StrOrPromise

from accounts.inbox.models import Notice


class NotYetKnownError(Exception):
    """Whether a notice is still true cannot be told just now."""


class NoticeText(NamedTuple):
    headline: str
    """Short enough for a mail's subject, where it is the only notice."""
    detail: str
    path: str


@dataclass(frozen=True)
class NoticeKind:
    key: str
    label: StrOrPromise
    describe: Callable[[Notice], NoticeText | None]
    """The notice in words, or None if it is no longer true."""
    delay: timedelta = timedelta(minutes=5)
    """Time for someone who is on the site to deal with it."""
    is_urgent: bool = False
    """It does not wait for the digest."""
    is_appointment: bool = False
    """The user has agreed to its time, so neither a vacation nor quiet hours hold it back."""
    is_standing: bool = False
    """Every digest repeats it for as long as it is true."""
    is_for_staff: bool = False
    """Other users never get it, and have no switch for it."""
    is_in_use: Callable[[], bool] = lambda: True
    """Whether the site has what it is about. Until then, nobody is shown its switch."""
    deadline: Callable[[Notice], datetime | None] | None = None
    """When it will be too late to act. Quiet hours never hold it until then."""


@cache
def all_kinds() -> Mapping[str, NoticeKind]:
    return {kind.key: kind for path in settings.NOTICE_KINDS for kind in import_string(path)}


def kind_of(notice: Notice) -> NoticeKind:
    return all_kinds()[notice.kind]


def headline(texts: Sequence[NoticeText]) -> str:
    """The title of a message that holds these notices. It names the first, which is the most urgent."""
    first, *others = texts
    if not others:
        return first.headline
    message = ngettext(
        "%(first)s, and %(count)s more piece of news", "%(first)s, and %(count)s more pieces of news", len(others)
    )
    return message % {"first": first.headline, "count": len(others)}
