"""The dashboard's checklist in words. A tick needs a test that has passed, of what is in use now."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import Self
from urllib.parse import urlsplit

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.inbox.selectors import failed_mail
from accounts.models import User
from common import last_backup
from common.origins import is_only_local
from moderation.hosting import probes
from moderation.models import CheckResult
from moderation.selectors import mail_address_of

Outcome = CheckResult.Outcome


class State(StrEnum):
    DONE = "done"
    TO_DO = "to-do"
    FAILED = "failed"


@dataclass(frozen=True)
class Item:
    state: State
    text: str
    at: datetime | None = None
    """When it was tested, or when the backup was made."""
    button: str = ""
    link: str = ""
    """Where the button leads. Without a link, it runs the item's test."""

    @property
    def mark(self) -> tuple[str, str]:
        """A sign, and its meaning for screen readers."""
        return {
            State.DONE: ("✓", _("Working")),
            State.TO_DO: ("!", _("Still to do")),
            State.FAILED: ("✗", _("Not working")),
        }[self.state]


@dataclass(frozen=True)
class Checklist:
    url: str
    address: Item
    https: Item
    mail: Item
    backup: Item

    @classmethod
    def of(cls, host: User, url: str, now: datetime) -> Self:
        results = {(each.kind, each.target): each for each in CheckResult.objects.all()}
        reached = results.get((CheckResult.Kind.ADDRESS, url))
        mailed = results.get((CheckResult.Kind.MAIL, probes.mail_server()))
        return cls(url, _address(url, reached), _https(url, reached), _mail(host, mailed), _backup(now))

    @property
    def items(self) -> tuple[Item, ...]:
        return self.address, self.https, self.mail, self.backup

    @property
    def done(self) -> int:
        return sum(item.state == State.DONE for item in self.items)

    @property
    def is_only_local(self) -> bool:
        return is_only_local(self.url)


def _address(url: str, result: CheckResult | None) -> Item:
    if result is None:
        item = Item(State.TO_DO, _("Not tested yet."), button=_("Test the address"))
    else:
        state = State.DONE if result.has_passed else State.FAILED
        item = Item(state, _what_answered(result), result.tested_at, _("Test again"))
    if is_only_local(url) and item.state != State.FAILED:
        advice = _(
            "Only this computer can open that address. For phones on your network, start the site with "
            "--host 0.0.0.0. For the internet, set BURACO_URL."
        )
        return replace(item, state=State.TO_DO, text=f"{item.text} {advice}")
    return item


def _what_answered(result: CheckResult) -> str:
    texts: dict[str, str] = {
        Outcome.PASSED: _("The site reached itself there."),
        Outcome.NO_ANSWER: _(
            "Nothing answered. Check the name, the firewall and the router. Some routers let an address work only "
            "from outside, so try it on a phone with Wi-Fi off."
        ),
        Outcome.BAD_CERTIFICATE: _("Something answered, but no secure connection could be made."),
        Outcome.ANOTHER_SITE: _("Something answered, but it was not this site. Check BURACO_URL and the proxy."),
    }
    return texts[result.outcome]


def _https(url: str, result: CheckResult | None) -> Item:
    if urlsplit(url).scheme != "https":
        text = _(
            "Off. The site needs it on the internet, and phones need it for notifications. "
            "See “https with Caddy” in docs/deploying.md."
        )
        return Item(State.TO_DO, text)
    if result and result.has_passed:
        return Item(State.DONE, _("The certificate was valid, and from a trusted authority."), result.tested_at)
    if result and result.outcome == Outcome.BAD_CERTIFICATE:
        text = _("The certificate is missing, has expired, is for another name or is not trusted.")
        return Item(State.FAILED, text, result.tested_at)
    return Item(State.TO_DO, _("The certificate is checked when the address passes its test."))


def _mail(host: User, result: CheckResult | None) -> Item:
    if not settings.MAIL_ENABLED:
        return Item(State.TO_DO, _("Off. The site works without it. For reminders by mail, set EMAIL_URL."))
    if result is None:
        item = Item(State.TO_DO, _("Not tested yet."))
    else:
        item = Item(State.DONE if result.has_passed else State.FAILED, _what_the_server_did(result), result.tested_at)
    if reason := failed_mail().reason:
        text = _("Some mail could not be sent, and will be tried again within half an hour. The reason: %(reason)s")
        tested = f"{item.text} " if result else ""
        item = replace(item, state=State.FAILED, text=tested + text % {"reason": reason})
    if address := mail_address_of(host):
        return replace(item, button=_("Send a test to %(address)s") % {"address": address})
    return replace(item, button=_("Add your address to test it"), link=reverse("account_email"))


def _what_the_server_did(result: CheckResult) -> str:
    texts: dict[str, str] = {
        Outcome.PASSED: _("The mail server accepted the test. Check that it arrived."),
        Outcome.NO_ANSWER: _("No connection to the mail server could be made. Check EMAIL_URL."),
        Outcome.BAD_CERTIFICATE: _(
            "No secure connection to the mail server could be made. See “Mail” in docs/running.md."
        ),
        Outcome.BAD_PASSWORD: _("The mail server refused the name or password in EMAIL_URL."),
        Outcome.REFUSED: _("The mail server refused the test. Check your address, EMAIL_URL and BURACO_MAIL_FROM."),
    }
    return texts[result.outcome]


def _backup(now: datetime) -> Item:
    last = last_backup.read()
    if last.failure:
        text = _("The last try failed: %(reason)s") % {"reason": last.failure}
        return Item(State.FAILED, text, last.made_at)
    if last.made_at is None:
        if settings.NIGHTLY_BACKUP_DIR:
            text = _("None yet. One is made every night, in %(folder)s.") % {"folder": settings.NIGHTLY_BACKUP_DIR}
        else:
            text = _("None yet. For one every night, set BURACO_BACKUP_DIR.")
        return Item(State.TO_DO, text)
    if not last.is_recent(now):
        return Item(State.FAILED, _("It is overdue. The last one was %(file)s.") % {"file": last.file}, last.made_at)
    text = _("Saved as %(file)s. Keep a copy on another computer.") % {"file": last.file}
    return Item(State.DONE, text, last.made_at)
