"""What `buraco audit` finds in tournaments."""

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F
from django.utils import timezone

from games.models import SharedDeck
from tests.support.tournaments import finish_round, play_to_the_end, start, tournament_of, users
from tests.support.world import undone_afterwards
from tournaments.models import Entry, Fixture, Round


def test_each_kind_of_damage_is_named(time, client, capsys):
    [director] = users(1, "Director")
    play_to_the_end(tournament_of(director, count=3, form="clubhouse"))
    running = tournament_of(director, count=4, has_same_cards=True)
    start(running)
    finish_round(running)
    start(running)
    call_command("audit")

    on_paper = Fixture.objects.filter(game=None, second__isnull=False)
    damages = [
        (on_paper, {"second": F("first")}, "does not seat each entry once"),
        (on_paper, {"scores": [5]}, "cannot be read"),
        (Round.objects.all(), {"finished_at": None}, "whether it is over"),
        (Entry.objects.filter(place=1), {"vp": 0}, "do not follow from its results"),
        (Fixture.objects.exclude(game=None).exclude(finished_at=None), {"scores": [5, 5]}, "its game’s result"),
        (Fixture.objects.filter(finished_at=None), {"finished_at": timezone.now()}, "its game’s result"),
        (SharedDeck.objects.all(), {"release_at": timezone.now()}, "not sealed"),
    ]
    for rows, damage, finding in damages:
        with undone_afterwards(client):
            rows.update(**damage)
            with pytest.raises(CommandError, match="fault"):
                call_command("audit")
        assert finding in capsys.readouterr().out
