"""Checks that the leaderboards are the sums of what games gave. Each is one query."""

from collections.abc import Iterator

from django.db.models import Count, F, OuterRef, Subquery, Sum
from django.db.models.functions import Abs, Coalesce
from django.utils.translation import gettext as _

from accounts.models import User
from games.models import Rating, Tally
from games.models.points import ALL_TIME
from games.models.ratings import FIRST_MU

_ROUNDING = 1e-6


def faults() -> Iterator[str]:
    tally = Tally.objects.filter(user=OuterRef("id"), period=ALL_TIME).values("points")
    users = User.objects.annotate(earned=Sum("awards__points", default=0), listed=Coalesce(Subquery(tally), 0))
    for user in users.exclude(earned=F("listed")):
        message = _("%(name)s is listed with %(listed)s points, and has earned %(earned)s.")
        yield message % {"name": user, "listed": user.listed, "earned": user.earned}
    ratings = Rating.objects.annotate(
        rated=Count("user__rating_changes"),
        error=Abs(F("mu") - FIRST_MU - Sum("user__rating_changes__mu", default=0.0)),
    )
    for rating in ratings.exclude(games=F("rated"), error__lt=_ROUNDING):
        yield _("The rating of %(name)s is not the sum of their games.") % {"name": rating.user}
