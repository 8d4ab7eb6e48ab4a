"""The parts of a tournament's page that come from the director's desk and from the league."""

from uuid import UUID

from django import template

from accounts.access import is_member, member
from tournaments.display import corrections, league, log
from tournaments.display.page import Page
from tournaments.models import Tournament

register = template.Library()

_LINES_SHOWN = 8


@register.inclusion_tag("tournaments/desk/recent_log.html")
def tournament_log(page: Page) -> dict[str, object]:
    """The latest lines, without the starts of rounds, which would push out what matters."""
    lines = log.lines_of(page.tournament, page.now).exclude(kind="round")[:_LINES_SHOWN]
    return {"page": page, "lines": log.shown_lines(page.tournament, lines), "user": page.request.user}


@register.inclusion_tag("tournaments/desk/consent.html")
def consent_card(page: Page) -> dict[str, object]:
    """Nothing, unless a director's change to their own result waits for this visitor's answer."""
    may_be_asked = is_member(page.request) and not page.tournament.is_before_start
    questions = corrections.to_answer(page.tournament, member(page.request)) if may_be_asked else []
    return {"page": page, "questions": questions}


@register.inclusion_tag("tournaments/league/own_match.html")
def league_card(page: Page) -> dict[str, object]:
    """Nothing, unless the visitor has an unfinished fixture."""
    fixture = page.board.fixture_of(page.ours.id) if page.ours else None
    if fixture is None or fixture.is_over:
        return {}
    return {"page": page, "match": league.OwnMatch(page, fixture)}


@register.inclusion_tag("tournaments/league/own_fixtures.html")
def league_fixtures(page: Page) -> dict[str, object]:
    if not (page.tournament.is_league and page.board.round):
        return {}
    return {"page": page, "schedule": league.Schedule(page)}


@register.simple_tag
def league_terms(tournament: Tournament) -> list[str]:
    return league.terms_of(tournament) if tournament.is_league else []


@register.inclusion_tag("tournaments/league/link.html")
def league_link(match_id: str) -> dict[str, object]:
    """From a same-cards match to the league that it is part of."""
    return {"tournament": Tournament.objects.get(rounds__fixtures__boards__match=UUID(match_id))}
