import pytest
from django.utils import timezone

from games.kinds import TRAITS, GameKind
from games.models import Game, SharedDeck
from games.play.services import dealing, starting
from tests.support.members import start_game


def test_every_kind_says_what_it_allows():
    assert TRAITS.keys() == set(GameKind)


def test_each_way_of_starting_stores_its_kind(ana, bruno):
    assert start_game(ana, bruno).kind == "people"
    assert start_game(ana, None).kind == "people"
    assert ana.start().kind == "practice"
    ana.url = ana.client.post("/daily/")["location"]
    assert ana.game.kind == "daily"


@pytest.mark.parametrize("kind", GameKind)
def test_a_game_cannot_disagree_with_its_kind_about_sharing_a_deck(ana, kind):
    deck = None if TRAITS[kind].has_shared_deck else SharedDeck.objects.create(root=dealing.new_root())
    game = Game(kind=kind, mode="open", length=1, shared_deck=deck)
    with pytest.raises(ValueError, match="shared deck"):
        starting.create_game(game, starting.solo_seats(ana.user, 2, "easy"), timezone.now())
