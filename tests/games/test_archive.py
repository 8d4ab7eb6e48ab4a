"""A deck that several games share shows through none of them until it is released."""

from datetime import timedelta

import pytest
from django.utils import timezone

from common.errors import RefusedError
from games.kinds import GameKind
from games.models import Game, SharedDeck
from games.play.services import dealing, starting
from games.study.services import retries
from tests.support.members import win


def play_on(deck, member):
    game = Game(kind=GameKind.DAILY, mode="open", length=1)
    starting.begin_on_shared_deck(game, starting.solo_seats(member.user, 2, "easy"), deck, timezone.now())
    member.url = game.get_absolute_url()
    return game


def is_shown_to(member):
    """Whether the deck is in the record, the replay, the shuffle's check and the export. They must agree."""
    secret = member.game.pledge.shuffle(1).secret
    answers = {
        member.client.get(f"{member.url}record.json").status_code == 200,
        member.client.get(f"{member.url}deals/1/replay/").status_code == 200,
        secret in member.client.get(f"{member.url}shuffle/").text,
        secret in member.client.get("/settings/export/").text,
    }
    [answer] = answers
    return answer


def test_the_first_game_to_finish_does_not_give_the_deck_away(ana, bruno):
    deck = SharedDeck.objects.create(root=dealing.new_root(), release_after_games=2)
    first, second = play_on(deck, ana), play_on(deck, bruno)
    assert first.deals.get().deck == second.deals.get().deck
    win(first, ana)
    assert not is_shown_to(ana)
    bruno.resign()
    assert is_shown_to(ana)
    assert is_shown_to(bruno)


def test_its_time_releases_a_deck_that_someone_never_played(ana, time):
    release_at = timezone.now() + timedelta(hours=1)
    play_on(SharedDeck.objects.create(root=dealing.new_root(), release_at=release_at, release_after_games=2), ana)
    ana.resign()
    time.be_down_for(minutes=59)
    assert not is_shown_to(ana)
    time.be_down_for(minutes=1)
    assert is_shown_to(ana)


def test_a_deck_with_no_condition_stays_sealed_and_cannot_be_copied(ana, time):
    game = play_on(SharedDeck.objects.create(root=dealing.new_root()), ana)
    ana.resign()
    time.be_down_for(days=10)
    assert not is_shown_to(ana)
    with pytest.raises(RefusedError, match="sealed"):
        retries.from_the_other_side(ana.user, game.deals.get(), timezone.now())
