"""What a player who is short of coins is told."""

from datetime import datetime

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.wallet.services import next_top_up, top_up_level


def promise_of_top_up(user: User, now: datetime) -> str:
    """When more coins come, in the reader's time zone. It is empty if the user has too many to get any."""
    moment = next_top_up(user, now)
    if moment is None:
        return ""
    local = timezone.localtime(moment)
    if moment <= now:
        text = _("You will be topped up to %(level)s coins within a minute.")
    elif local.date() == timezone.localdate(now):
        text = _("You will be topped up to %(level)s coins today at %(time)s.")
    else:
        text = _("You will be topped up to %(level)s coins tomorrow at %(time)s.")
    return text % {"level": intcomma(top_up_level()), "time": date_format(local, "H:i")}
