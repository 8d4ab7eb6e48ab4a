"""Plays on a running site over plain HTTP, as a browser with no JavaScript would."""

import httpx
from websockets.sync.client import connect

from tests.support.reading import Page
from tests.support.servers import PATIENCE, eventually


class HttpPlayer:
    def __init__(self, url):
        self.url, self.trust = url, None
        self.client = httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE)

    def move_to(self, url, trust):
        """Follow the site to its https address, with the same cookies."""
        self.url, self.trust = url, trust
        options = {"cookies": self.client.cookies, "headers": {"Origin": url}, "verify": trust}
        self.client = httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE, **options)

    def post(self, path, **data):
        if "csrftoken" not in self.client.cookies:
            self.client.get("/play/")
        return self.client.post(path, data={"csrfmiddlewaretoken": self.client.cookies["csrftoken"], **data})

    def start(self, mode="open", **settings):
        self.mode, self.game = mode, self.post("/play/", mode=mode, **settings).headers["location"]
        return self.game

    def table(self):
        return Page(self.client.get(self.game).raise_for_status().text)

    def my_turn(self):
        """The table, once there is something to press or the game is over."""
        return eventually(lambda: (page := self.table()) and (page.actions or page.is_over) and page, "the turn")

    def move(self, page):
        """Make one move, and return it in notation."""
        for action, cards in page.choices(self.mode):
            response = self.post(self.game, version=page.version, action=action, card=cards)
            if response.status_code != 422:
                assert response.status_code == 303
                return " ".join((action, *cards))
        raise AssertionError("Every move was refused")

    def play_to_the_end(self):
        while not (page := self.my_turn()).is_over:
            self.move(page)
        return page

    def socket(self, origin=None):
        cookies = "; ".join(f"{name}={value}" for name, value in self.client.cookies.items())
        address = self.url.replace("http", "ws") + "/ws/"
        return connect(
            address, origin=origin or self.url, additional_headers={"Cookie": cookies}, ssl=self.trust, proxy=None
        )
