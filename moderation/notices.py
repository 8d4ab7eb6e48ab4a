"""The notices of a message from the moderators, and of a request for their help."""

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.inbox.kinds import NoticeKind, NoticeText
from accounts.inbox.models import Notice
from moderation.display import headline
from moderation.models import Report


def _message(notice: Notice) -> NoticeText | None:
    action_id = int(notice.subject.removeprefix("action/"))
    message = notice.user.moderator_messages.filter(action=action_id, action__reversal=None, read_at=None).first()
    if message is None:
        return None
    return NoticeText(
        _("A message from the moderators"), f"{headline(message.action)}.", reverse("moderation:messages")
    )


def _help(notice: Notice) -> NoticeText | None:
    """It has none of the request's words, which anyone can have typed."""
    if not (notice.user.is_staff and Report.objects.awaiting_help().exclude(player=notice.user).exists()):
        return None
    queue = reverse("admin:moderation_report_changelist")
    return NoticeText(_("Someone needs help signing in"), _("Their request is waiting for a moderator."), queue)


MESSAGE = NoticeKind("moderators", gettext_lazy("The moderators have written to me"), _message, is_urgent=True)
HELP = NoticeKind("help", gettext_lazy("Someone needs help signing in"), _help, is_urgent=True, is_for_staff=True)
KINDS = (MESSAGE, HELP)
