"""The notice of a message from the moderators."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.inbox.kinds import NoticeKind, NoticeText
from accounts.inbox.models import Notice


def _message(notice: Notice) -> NoticeText | None:
    action_id = int(notice.subject.removeprefix("action/"))
    message = notice.user.moderator_messages.filter(action=action_id, read_at=None).first()
    if message is None:
        return None
    return NoticeText(_("A message from the moderators"), f"{message.action}.", reverse("moderation:messages"))


MESSAGE = NoticeKind("moderators", gettext_lazy("The moderators have written to me"), _message, is_urgent=True)
KINDS = (MESSAGE,)
