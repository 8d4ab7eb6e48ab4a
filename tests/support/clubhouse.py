"""The phones at a clubhouse's tables, through Django's test client."""

from django.test import Client

from tests.support.reading import Page
from tests.support.tournaments import start, tournament_of
from tournaments.services.table_codes import codes_for

A_DEAL = {"base_0": "300", "cards_0": "145", "closed_0": "on", "base_1": "-100", "cards_1": "10"}


def clubhouse(director, *entries, count=4, **columns):
    """Pairs with no accounts, in the first round of two deals."""
    defaults = {"form": "clubhouse", "mode": "burraco", "deals": 2, "entry_size": 2}
    tournament = tournament_of(director, *entries, count=count, **defaults | columns)
    start(tournament)
    return tournament


class Phone:
    """It sends what the page that it last loaded would send."""

    def __init__(self, tournament, table=1, side=0, client=None):
        self.client, self.side = client or Client(), side
        self.code = codes_for(tournament.id, table)[-1].get_absolute_url()
        self.open(self.code)

    def open(self, address=None):
        return self._show(self.client.get(address or self.address, follow=True))

    def enter(self, **changes):
        return self.send(self._hidden("#deal") | A_DEAL | {"side": self.side} | changes)

    def press(self, step, form="#claim"):
        return self.send(self._hidden(form) | {"step": step})

    def end_early(self):
        return self.send(self._hidden("#figures form.ask") | {"side": self.side})

    def send(self, fields):
        return self._show(self.client.post(self.address, fields, follow=True))

    @property
    def refusal(self):
        return self.page.text(".errorlist, .banner.error:not([hidden])")

    def _hidden(self, form):
        return {each["name"]: each["value"] for each in self.page.soup.select_one(form).select("[type=hidden]")}

    def _show(self, response):
        self.status, self.page = response.status_code, Page(response.text)
        self.address = response.wsgi_request.get_full_path()
        return self


def agree_on_a_deal(ours, theirs, **changes):
    ours.open().enter(**changes)
    theirs.open().press("confirm")
