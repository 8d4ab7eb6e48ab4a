"""A director corrects the name of someone who has no account."""

from django.utils import timezone

from tests.support.clubhouse import clubhouse
from tests.support.reading import Page
from tests.support.tournaments import finish_round
from tournaments.models import Season


def correct(director, player, name):
    address = f"{player.tournament.get_absolute_url()}desk/entries/{player.entry_id}/names/"
    boxes = {f"player_{each.id}": name if each == player else each.name for each in player.entry.players.all()}
    response = director.client.post(address, boxes | {"key": "0123456789abcdef"}, follow=True)
    return Page(response.text).text(".banner:not([hidden])")


def test_a_name_corrected_after_the_end_joins_its_season_and_is_logged_once(ana):
    season = Season.objects.create(name="Winter", best=2, created_at=timezone.now())
    for name in ("Teresa", "Tersa"):
        tournament = clubhouse(ana, (name, "Ugo"), systems=["danish"], season=season)
        finish_round(tournament)
    misspelt = tournament.players.get(name="Tersa")
    assert [correct(ana, misspelt, " Teresa ") for _press in range(2)] == ["Done. It is in the log."] * 2
    assert ana.read(f"{tournament.get_absolute_url()}log/").count("corrected from Tersa to Teresa") == 1
    table = ana.read(season.get_absolute_url(), ".season")
    assert (table.count("Teresa"), table.count("Tersa")) == (1, 0)


def test_a_name_that_is_taken_or_unchanged_is_refused_and_so_is_a_members(ana):
    tournament = clubhouse(ana, (ana, "Bia"), ("João", "Ugo"))
    bia = tournament.players.get(name="Bia")
    assert "joao already plays" in correct(ana, bia, "joao")
    assert "No name was changed" in correct(ana, bia, "Bia")
    assert "at most 40 characters" in correct(ana, bia, "Bia" * 100)
    assert "No name was changed" in correct(ana, tournament.players.get(user=ana.user), "Eva")
    assert bia.entry.name == "Ana & Bia"
