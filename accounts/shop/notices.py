"""The notice of a present."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.inbox.kinds import NoticeKind, NoticeText
from accounts.inbox.models import Notice
from accounts.shop.models import Present


def _present(notice: Notice) -> NoticeText | None:
    present = Present.objects.get(id=int(notice.subject.removeprefix("present/")))
    if not present.is_waiting:
        return None
    headline = _("%(name)s has given you a present") % {"name": present.giver.username}
    return NoticeText(headline, f"{present.copy.item}.", reverse("shop:presents"))


PRESENT = NoticeKind("present", gettext_lazy("I have been given a present"), _present)
KINDS = (PRESENT,)
