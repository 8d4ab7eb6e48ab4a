"""From a cut to a checked shuffle, a replay and the coach, with the real search behind them."""

import re

from playwright.sync_api import expect

from tests.support.browsing import PHONE

# Someone who throws away a wild whenever they hold one, and otherwise plays like `medium`.
PLAY_BADLY = """
from django.utils import timezone
from buraco import bots
from games.play.services.moves import apply_moves
from games.store import StoredGame
from django.db import transaction

def careless(question):
    wilds = [move for move in question.legal if move.action == "discard" and move.cards[0].can_be_wild]
    return wilds[0] if wilds and question.view.turn == 0 else bots.LEVELS["medium"](question)

with transaction.atomic():
    stored = StoredGame.lock({game!r})
    while seat := stored.mover:
        apply_moves(stored, seat, bots.play_turn(*stored.deal.as_played_by(seat), careless)[1], timezone.now())
"""


def test_a_deal_is_cut_checked_replayed_and_reviewed(visit, site):
    player = visit(viewport=PHONE)
    page = player.page
    page.goto("/play/")
    page.check("[name=mode][value=burraco]")
    page.click(".more > summary")
    page.get_by_text("Cut the deck yourself").click()
    commitment = page.locator(".cut code").inner_text()
    page.get_by_label("Your cut").fill(" my  lucky day ")
    player.click("Deal the cards")
    expect(page.locator(".commitment code")).to_have_text(commitment)
    game = page.url
    site.python(PLAY_BADLY.format(game=game.split("/")[-2]))

    page.reload()  # Another process has played, and the embedded site's sockets do not hear those.
    page.click("#result-more summary")
    player.click("Was the shuffle fair?")
    expect(page.locator("[data-cuts-of] li")).to_contain_text(
        "my lucky day ✓ This browser made this cut.", use_inner_text=True
    )
    expect(page.locator(".note")).to_contain_text("✓ The secret fits")
    found = player.faults()
    with page.expect_download() as download:
        player.click("Download the record")
    assert site.run("verify", str(download.value.path())).returncode == 0

    page.goto("/replay/")
    page.set_input_files("#file", download.value.path())
    player.click("Open it")
    player.click("Next")
    expect(page.locator("h1")).to_contain_text("Turn 1 of")
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator("h1")).to_contain_text("Turn 2 of")
    expect(page).to_have_url(re.compile(r"\?turn=2$"))
    page.reload()
    expect(page.locator("h1")).to_contain_text("Turn 2 of")
    found += player.faults()

    page.goto(game)
    player.click("Review my play")
    expect(page.locator("progress")).to_be_visible()
    # The first search of a site waits for the kernel to be compiled.
    expect(page.locator(".graph")).to_be_visible(timeout=180_000)
    assert found + player.faults() == []
    last = page.locator(".plot a").last
    assert last.bounding_box()["width"] >= 24
    number = last.locator("span").inner_text()
    last.press("Enter")
    expect(page.locator(".lesson-learnt h3")).to_have_text(f"Turn {number}")
    expect(last).to_be_in_viewport()
    assert player.faults() == []
    player.click("Try it from here")
    assert player.my_turn().actions


def test_whoever_opens_a_table_cuts_from_its_page(visit, site):
    ana, bruno = visit().sign_up("Ana"), visit().sign_up("Bruno")
    ana.page.goto(f"/lobby/challenge/{bruno.name}/")
    with ana.page.expect_request_finished(lambda request: request.url.endswith("/cut/")):
        ana.click("Send the challenge")
    bruno.page.goto(ana.page.url)
    bruno.page.click("#accept")
    for player in (ana, bruno):
        player.page.click(".menu > summary")
        player.page.locator(".menu").get_by_role("link", name="Was the shuffle fair?").click()
        expect(player.page.locator("[data-cuts-of] code")).to_have_text([re.compile("[0-9a-f]{24}")] * 2)
        expect(player.page.locator("[data-cuts-of] li", has_text=player.name).locator(".holds")).to_be_visible()
        expect(player.page.locator("[data-cut]:visible")).to_have_count(1)
