"""What migrations do to the games that are there. tests/buraco_site/backups opens whole stored sites."""

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from games.chat.selectors import unread_in
from games.models import Game, SharedDeck
from tests.support.members import start_game

BEFORE_KINDS = ("games", "0004_fair_play")
BEFORE_BOOKMARKS = ("games", "0006_hand_arrangement")


@pytest.mark.django_db(transaction=True)
def test_games_get_their_kinds_and_a_daily_deal_keeps_its_deck_and_its_seal(ana, bruno, carla, time):
    def play_daily(member, path="/daily/"):
        member.url = member.client.post(path)["location"]
        return member.game

    games = [ana.start(), start_game(ana, bruno, clock="1d"), start_game(carla, None, clock="live"), play_daily(ana)]
    time.be_down_for(days=1)
    games += [play_daily(bruno, "/daily/2027-03-01/"), today := play_daily(ana)]
    ana.resign()
    roots = list(SharedDeck.objects.order_by("release_at").values_list("root", flat=True))

    try:
        old_apps = MigrationExecutor(connection).migrate([BEFORE_KINDS]).apps
        old_roots = list(old_apps.get_model("games", "Daily").objects.order_by("day").values_list("root", flat=True))
    finally:
        call_command("migrate", verbosity=0)

    assert old_roots == roots
    migrated = [Game.objects.get(id=game.id) for game in games]
    assert [game.kind for game in migrated] == ["practice", "people", "people", "daily", "daily", "daily"]
    assert [game.shared_deck and game.shared_deck.root for game in migrated] == [*[None] * 3, roots[0], *roots]
    assert play_daily(bruno).deals.get().deck == today.deals.get().deck
    time.be_down_for(hours=11, minutes=59)
    assert ana.client.get(f"{ana.url}record.json").status_code == 404
    time.be_down_for(minutes=1)
    assert ana.client.get(f"{ana.url}record.json").status_code == 200


@pytest.mark.django_db(transaction=True)
def test_lines_from_before_bookmarks_count_as_read(ana, bruno):
    game = start_game(ana, bruno)
    bruno.client.post(f"{bruno.url}chat/", {"text": "Long ago"})
    try:
        MigrationExecutor(connection).migrate([BEFORE_BOOKMARKS])
    finally:
        call_command("migrate", verbosity=0)
    bruno.client.post(f"{bruno.url}chat/", {"text": "Just now"})
    assert unread_in(ana.user, [game.id])[game.id].count == 1
