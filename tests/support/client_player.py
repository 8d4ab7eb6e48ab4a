"""Plays through Django's test client, in the test's own process."""

from django.utils import timezone

from games.clocks.services import sweep
from games.models import Game
from tests.support.arranging import arrange
from tests.support.reading import Page


class ClientPlayer:
    def __init__(self, client):
        self.client = client

    @property
    def game(self):
        return Game.objects.get(id=self.url.split("/")[2])

    def start(self, mode="open", **settings):
        self.url = self.client.post("/play/", {"mode": mode, **settings})["location"]
        return self.game

    def start_at(self, mode="open", length=1, **position):
        """Start a practice game in a set position."""
        arrange(self.start(mode, players=len(position["hands"]), length=length).id, **position)
        return self.table()

    def table(self):
        response = self.client.get(self.url)
        assert response.status_code == 200
        return Page(response.text)

    def send(self, action, cards="", version=None, **options):
        version = self.table().version if version is None else version
        return self.client.post(self.url, {"version": version, "action": action, "card": cards.split()}, **options)

    def press(self, action, cards=""):
        response = self.send(action, cards)
        assert response.status_code == 303, Page(response.text).text(".refusal")
        return self.table()

    def let_computers_play(self):
        """Do what the worker would."""
        while (game := self.game).turn is not None and game.seats.get(number=game.turn).is_computer:
            sweep.wake(game.id, timezone.now())
            assert self.game.version > game.version
        return self.table()

    def move(self, page):
        for action, cards in page.choices(self.game.mode):
            if self.send(action, " ".join(cards), page.version).status_code == 303:
                return
        raise AssertionError("Every move was refused")

    def play_to_the_end(self):
        while not (page := self.let_computers_play()).is_over:
            self.move(page)
        return page
