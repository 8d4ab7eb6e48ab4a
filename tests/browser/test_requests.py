"""What an open table asks the server for. The benchmarks' client must ask for the same."""

import asyncio
import json
import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.parse import urlsplit

from playwright.sync_api import expect

from benchmarks.live.browser import BrowserTab, open_session
from benchmarks.live.fixtures import SignedInUser
from benchmarks.live.table_parser import FormMove
from tests.support.servers import PATIENCE, eventually

SET_UP = """
import json, secrets
from benchmarks.live.fixtures import sign_up, start_game
from tests.support.arranging import arrange
*people, absent = [sign_up(f"Player {secrets.token_hex(3)}") for _player in range(3)]
games = [start_game(people, "open", "live"), start_game([people[0], absent], "open", "7d")]
for game in games:
    arrange(game, hands=["5s 9d 4c", "Kh Qh 7c"])
print(json.dumps([games, [person.session for person in people]]))
"""
ON_OPENING = Counter(
    ["GET /games/<id>/", "GET /games/turns/", "GET /games/<id>/offer/", "GET /games/<id>/chat/", "GET /friends/strip/"]
)
# Each move of one's own, the table after each of the other's, and the offer after one's first turn.
IN_TWO_ROUNDS = Counter({"POST /games/<id>/": 4, "GET /games/<id>/": 4, "GET /games/<id>/offer/": 1})


def kind_of(method, address):
    return f"{method} {re.sub('[0-9a-f-]{36}', '<id>', urlsplit(address).path)}"


class CountingTab(BrowserTab):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.asked = Counter()

    async def _poll(self):
        """Its timer stands still, as the browser's does."""

    async def _request(self, method, path, **options):
        answer = await super()._request(method, path, **options)
        self.asked[kind_of(method, path)] += 1
        return answer


@contextmanager
def benchmark_client(site, session_key, game_id):
    """Yields an open tab, and a function that presses its buttons. Playwright has this thread's event loop."""
    loop = asyncio.new_event_loop()

    def run(coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, loop).result(PATIENCE)

    async def open_tab():
        session = open_session(SimpleNamespace(url=site.url, trust=True), SignedInUser(None, session_key))
        tab = CountingTab(session, game_id)
        await tab.load()
        tab.asked.clear()
        return tab, asyncio.create_task(tab.stay_fresh())

    async def close_tab():
        fresh.cancel()
        await asyncio.wait([fresh])
        await tab.session.close()

    with ThreadPoolExecutor() as thread:
        thread.submit(loop.run_forever)
        try:
            tab, fresh = run(open_tab())
            try:
                yield tab, lambda action, *cards: run(tab.press(FormMove(action, cards)))
            finally:
                run(close_tab())
        finally:
            loop.call_soon_threadsafe(loop.stop)
    loop.close()


def test_a_move_costs_each_page_one_request_and_every_count_stays_true(visit, site):
    (live, by_days), sessions = json.loads(site.python(SET_UP))
    ana, asked = visit(), Counter()
    page = ana.page
    ana.context.add_cookies([{"name": "sessionid", "value": sessions[0], "url": site.url}])
    other_tab = ana.context.new_page()
    other_tab.goto(f"/games/{by_days}/")
    page.clock.set_fixed_time(time.time())

    def note(answer):
        if answer.request.resource_type == "xhr":
            asked[kind_of(answer.request.method, answer.url)] += 1

    def expect_counts(*, is_her_turn):
        """Each table's badge counts the other game, and both titles count both."""
        expect(page.locator("#turns")).to_have_text("Your turn 1")
        expect(other_tab.locator("#turns")).to_have_text("Your turn 1" if is_her_turn else "")
        for tab in (page, other_tab):
            expect(tab).to_have_title(re.compile(r"^\(2\) " if is_her_turn else r"^\(1\) "))

    def expect_both_to_show_the_move():
        def versions():
            return {bruno.table.version, int(page.locator("#table").get_attribute("data-version"))}

        eventually(lambda: len(versions()) == 1, "the move to reach the other page")

    page.on("response", note)
    page.goto(f"/games/{live}/")
    with benchmark_client(site, sessions[1], live) as (bruno, press):
        eventually(lambda: page.title() and min(asked.total(), bruno.asked.total()) >= 5, "both pages to catch up")
        assert asked == bruno.asked == ON_OPENING
        for hers, his in (("9d", "Kh"), ("5s", "Qh")):
            expect_counts(is_her_turn=True)
            for move in (["draw"], ["discard", hers]):
                assert ana.press(*move) == 200
                expect_both_to_show_the_move()
            expect_counts(is_her_turn=False)
            expect(page.locator("#offer[data-settled]")).to_be_attached()
            for move in (["draw"], ["discard", his]):
                assert press(*move) == 200
                expect_both_to_show_the_move()
            eventually(lambda: bruno.is_offer_settled, "the offer")
        expect_counts(is_her_turn=True)
        assert asked == bruno.asked == ON_OPENING + IN_TWO_ROUNDS
