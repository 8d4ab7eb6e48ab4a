"""The review's graph and its list of swings, from stored verdicts. No search runs."""

import pytest
from django.utils import timezone

from buraco.bots.coach import Verdict
from buraco.bots.heuristic.players import draw_and_discard
from games.models import Review
from games.study.own_moves import own_moves
from tests.support.matches import play_out, texts
from tests.support.members import start_game
from tests.support.reading import Page

# The first four changes are all big swings of luck. The rest of the deal is level.
CHANCES = [0.806, 0.624, 0.2, 0.36, *[0.7] * 12]


@pytest.fixture
def address(ana, bruno):
    game = start_game(ana, bruno)
    play_out(game.id, draw_and_discard)
    deal = game.deals.get()
    turns = own_moves(deal, game.seats.get(number=0)).turns[: len(CHANCES)]
    verdicts = [
        Verdict(chance, 0, 0.01, False, turn, ("draw",), (), "none", chance_before=chance).to_json()
        for turn, chance in zip(turns, CHANCES, strict=True)
    ]
    verdicts[13] |= {"is_mistake": True, "cost": 0.1, "better": ["take"], "reason": "other-discard"}
    Review.objects.create(deal=deal, seat=0, turns=turns, verdicts=verdicts, is_done=True, touched_at=timezone.now())
    return f"{ana.url}deals/1/review/"


def test_a_long_deal_fits_a_phone_and_each_point_lies_on_the_line(ana, address):
    page = Page(ana.client.get(address).text)
    links = page.soup.select(".plot a")
    line = page.soup.polyline["points"].split()
    assert (len(links), len(line)) == (11, len(CHANCES) + 1)
    assert line[0] == "0,19"
    for column, link in enumerate(links):
        assert f"{100 * (column + 0.5) / 11:.2f},{link.select('circle')[-1]['cy'].rstrip('%')}" in line
    assert len(page.soup.select(".plot .slip")) == 1
    assert {link["href"] for link in page.soup.select(".swings a")} < {link["href"] for link in links}
    assert len(texts(ana, address + links[0]["href"].split("#")[0], ".plot a")) == len(CHANCES)


def test_only_the_biggest_swings_are_listed_and_their_figures_add_up(ana, address):
    assert texts(ana, address, ".swings .pill") == ["−19%", "−42%", "+34%"]
    assert "from 81% to 62%" in ana.read(address)
