"""A tournament's settings, in words."""

from datetime import timedelta

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from buraco.tournaments import System
from games.display.numbers import signed
from games.rule_sets.chosen import rules_of
from tournaments.models import Tournament


def summary_of(tournament: Tournament) -> str:
    """Such as “Burraco · Pairs · 4 rounds of 3 deals”."""
    who = _("Pairs") if tournament.entry_size > 1 else _("Single players")
    deals = ngettext("%(count)s deal", "%(count)s deals", tournament.deals) % {"count": tournament.deals}
    if tournament.is_league:
        length = _("%(deals)s a match") % {"deals": deals}
    else:
        count = len(tournament.systems)
        length = ngettext("%(count)s round of %(deals)s", "%(count)s rounds of %(deals)s", count)
        length %= {"count": count, "deals": deals}
    return " · ".join([rules_of(tournament).title, who, length])


def regulations_of(tournament: Tournament) -> list[str]:
    rest = {"vp": tournament.rest_vp, "mp": signed(tournament.rest_mp)}
    return [
        *_pairing(tournament),
        *_timing(tournament),
        _("A match shares 20 victory points by its margin. Ties go by match points, which add up the margins."),
        _("A rest, or a match whose opponents do not come, is worth %(vp)s victory points and %(mp)s.") % rest,
        *_same_cards(tournament),
    ]


def _pairing(tournament: Tournament) -> list[str]:
    if System.ROUND_ROBIN in tournament.systems:
        return [_("Everyone meets everyone once.")]
    sentences = []
    if count := tournament.systems.count(System.MITCHELL):
        message = ngettext(
            "%(count)s Mitchell round, with opponents drawn by lot.",
            "%(count)s Mitchell rounds, with new opponents drawn by lot.",
            count,
        )
        sentences.append(message % {"count": count})
    if count > 1 and tournament.is_before_start:
        message = _("With fewer than %(entries)s entries, those that would repeat a meeting become Danish.")
        sentences.append(message % {"entries": 2 * count - 1})
    if count := tournament.systems.count(System.DANISH):
        message = ngettext(
            "%(count)s Danish round: first plays second, third plays fourth, and so on.",
            "%(count)s Danish rounds: first plays second, third plays fourth, and so on.",
            count,
        )
        sentences.append(message % {"count": count})
    return sentences


def _timing(tournament: Tournament) -> list[str]:
    if tournament.is_league:
        days = tournament.round_time.days
        sentences = [ngettext("A round has %(count)s day.", "A round has %(count)s days.", days) % {"count": days}]
    else:
        minutes = tournament.round_time // timedelta(minutes=1)
        sentences = [
            _("A round has %(minutes)s minutes.") % {"minutes": minutes},
            _("When time is up, the turn is finished, everyone plays once more, and the deal is scored as it stands."),
        ]
    if tournament.clock:
        sentences.append(f"{tournament.get_clock_display()}.")
    if tournament.goes_on_by_itself:
        return [*sentences, _("The next round starts by itself.")]
    return [*sentences, _("The next round starts at the director’s word.")]


def _same_cards(tournament: Tournament) -> list[str]:
    if not tournament.is_duplicate:
        return []
    return [_("Every table plays the same cards, and each margin is measured against the round’s mean.")]
