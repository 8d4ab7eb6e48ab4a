"""A same-cards match of three, from the challenge to the payout and the plays side by side."""

import re

from playwright.sync_api import expect

from tests.support.browsing import PHONE

# The rest of a game, with `medium` in both seats or with a player who never melds.
FINISH = """
from buraco import bots
from buraco.bots.heuristic.players import draw_and_discard
from tests.support.matches import play_out
play_out({game!r}, {player})
"""
FIX_THE_DECK = """
from games.models import SharedDeck
SharedDeck.objects.filter(match={match!r}).update(root="ab" * 32)
"""
WELL, BADLY = 'bots.LEVELS["medium"]', "draw_and_discard"


def play(site, player, how):
    """The good player takes a turn in the browser, and sees the real computer answer. The rest is played for all."""
    player.page.click("#play")
    player.my_turn()
    if how == WELL:
        player.press("draw")
        assert player.press("discard", player.table().hand[0]) == 200
        player.my_turn()
    site.python(FINISH.format(game=player.page.url.split("/")[-2], player=how))
    player.page.reload()  # Another process has played, and the embedded site's sockets do not hear those.
    player.click("See the match")


def test_a_match_of_three_is_played_to_the_payout(visit, site):
    ana, bruno, carla = visit(viewport=PHONE).sign_up("Ana"), visit().sign_up("Bruno"), visit(viewport=PHONE)
    ana.page.goto(f"/lobby/challenge/{bruno.name}/")
    ana.click("Same-cards match")
    ana.page.get_by_label("Players").select_option("3")
    found = ana.faults()
    ana.click("Send the challenge")
    expect(ana.page.locator("#link")).to_be_visible()
    link = ana.page.url
    site.python(FIX_THE_DECK.format(match=link.split("/")[-2]))
    found += ana.faults()
    play(site, ana, WELL)

    bruno.page.goto("/")
    bruno.click("Challenges you")
    bruno.click("Accept")
    expect(bruno.page.locator("tbody")).to_contain_text("Has played")
    expect(bruno.page.locator("tbody")).not_to_contain_text(re.compile("[+−]"))
    play(site, bruno, BADLY)

    carla.page.goto(link)
    carla.page.get_by_label("Your name").fill(ana.name.replace("Ana", "Carla"))
    carla.click("Join the match")
    play(site, carla, BADLY)
    expect(carla.page.locator("h1")).to_have_text(f"{ana.name} won")

    ana.page.reload()
    expect(ana.page.locator(".felt-panel")).to_contain_text("You are up 12,000 coins, and earned 120 points.")
    ana.click("Compare the plays")
    expect(ana.page.locator(".parting")).to_have_text("Here the plays parted")
    expect(ana.page.locator(".scene")).to_have_count(2)
    found += ana.faults()
    ana.click("Previous")
    expect(ana.page.locator(".parting")).to_contain_text("The plays parted at turn")
    assert found == []
