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


def too_few_coins(user: User, bet: int, free_coins: int, now: datetime) -> str:
    """Why the user cannot stake the bet, and when more coins come, if any do."""
    text = _("The bet is %(bet)s coins, and you have %(coins)s that are not already staked.")
    text %= {"bet": intcomma(bet), "coins": intcomma(free_coins)}
    return f"{text} {promise_of_top_up(user, now)}".strip()
