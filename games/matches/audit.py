"""Checks that matches agree with their games, their decks and the ledger. Each is one query."""

from collections.abc import Iterator

from django.db.models import F, OuterRef, Subquery, Sum
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from buraco.rules.sides import lead_of
from games.matches.models import Entrant, Match
from games.matches.services.playing import PLAYERS_SIDE
from games.models import Award


def faults() -> Iterator[str]:
    finishers = Entrant.objects.filter(status=Entrant.Status.FINISHED)
    for match_id, lead, scores in finishers.values_list("match", "lead", "game__scores"):
        if lead != lead_of(PLAYERS_SIDE, scores):
            yield _("Match %(id)s has a lead that is not its game’s.") % {"id": match_id}
    for match in Match.objects.annotate(total=Sum("entrants__coins", default=0)).exclude(total=0):
        yield _("The winnings of match %(id)s add up to %(total)s, not 0.") % {"id": match.id, "total": match.total}
    awards = Award.objects.filter(game=OuterRef("game")).order_by().values("game").annotate(total=Sum("points"))
    awarded = Entrant.objects.annotate(awarded=Coalesce(Subquery(awards.values("total")), 0))
    for entrant in awarded.exclude(points=F("awarded")):
        yield _("Match %(id)s shows points that were not awarded.") % {"id": entrant.match_id}
    for running in Match.objects.filter(finished_at=None, deck__release_at__isnull=False):
        yield _("Match %(id)s is running, but its deck is not sealed.") % {"id": running.id}
