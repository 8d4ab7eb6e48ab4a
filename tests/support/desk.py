"""The director's desk, used through Django's test client."""

from django.urls import reverse

from tests.support.reading import Page
from tests.support.tournaments import standings
from tournaments.models import Entry, Player


def address(tournament, route, *rows):
    return reverse(f"tournaments:{route}", args=[tournament.id, *(getattr(row, "id", row) for row in rows)])


def rule(director, tournament, route, *rows, **answers):
    """Fill in a remedy's form. Returns the refusal, if there was one."""
    response = director.client.post(address(tournament, route, *rows), {"reason": "House rules"} | answers)
    assert response.status_code in (303, 422)
    tournament.refresh_from_db()
    return Page(response.text).text(".banner.error:not([hidden])")


def log_of(reader, tournament):
    return reader.read(address(tournament, "log"), ".log-lines")


def player_of(tournament, member):
    return Player.objects.get(tournament=tournament, user=getattr(member, "user", member))


def entry_of(tournament, member):
    return Entry.objects.get(id=player_of(tournament, member).entry_id)


def side_of(fixture, member):
    return fixture.entry_ids.index(entry_of(fixture.round.tournament, member).id)


def rival_of(fixture, member, members):
    """Which of the members plays on the fixture's other side."""
    other = fixture.entry_ids[1 - side_of(fixture, member)]
    users = Player.objects.filter(entry=other).values_list("user", flat=True)
    return next(each for each in members if each.user.id in users)


def points_of(tournament, member):
    """Victory points and match points."""
    name = entry_of(tournament, member).name
    return next((vp, mp) for each, vp, mp in standings(tournament) if each == name)
