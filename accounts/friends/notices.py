"""The notice of a friend request."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.friends import selectors
from accounts.inbox.kinds import NoticeKind, NoticeText
from accounts.inbox.models import Notice


def _request(notice: Notice) -> NoticeText | None:
    asker_id = int(notice.subject.removeprefix("friend/"))
    asker = selectors.asking(notice.user).filter(id=asker_id).first()
    if asker is None:
        return None
    headline = _("%(name)s would like to be your friend") % {"name": asker.username}
    return NoticeText(headline, _("You can accept or decline."), reverse("friends:friends"))


REQUEST = NoticeKind("friend", gettext_lazy("Someone would like to be my friend"), _request)
KINDS = (REQUEST,)
