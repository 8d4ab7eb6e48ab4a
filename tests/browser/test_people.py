"""People play each other through the real server, each in a browser of their own."""

import re
import secrets

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.servers import eventually

GAME = re.compile(r"/games/[0-9a-f-]+/$")


def play_together(players, mode):
    """Nobody reloads: each page learns of its turn over the socket."""
    for player in players:
        player.mode = mode
        player.page.wait_for_url(GAME)

    def someone_to_move():
        return next((each for each in players if each.page.locator("[name=action]:enabled, .ended").count()), None)

    while not (table := (player := eventually(someone_to_move, "a turn")).my_turn()).is_over:
        player.move(table)
    return [player.my_turn() for player in players]


def coins_of(player):
    player.page.goto("/coins/")
    return [int(text.replace(",", "")) for text in player.page.locator(".figures dd").all_inner_texts()]


def check_payout(site, players, tables):
    for player, table in zip(players, tables, strict=True):
        ours, theirs = table.sheet()["Total"]
        assert coins_of(player) == [100_000 + 6000 * ((ours > theirs) - (ours < theirs)), 0]
    assert "ERROR games" not in site.output()


def create(player, mode, players, clock, private=False):
    player.page.goto("/lobby/")
    player.click("Create game")
    player.page.check(f"[name=mode][value={mode}]")
    player.page.check(f"[name=players][value='{players}']")
    player.page.select_option("[name=clock]", clock)
    player.page.click(".more > summary")
    player.page.set_checked("[name=private]", private)
    expect(player.page.locator(".expectation")).to_contain_text("minutes" if clock == "live" else "weeks")
    player.click("Open the table")
    return player.page.locator("#link").input_value()


def test_two_people_meet_in_the_lobby_and_play_to_the_payout(visit, site):
    ana, bruno = visit().sign_up("Ana"), visit(viewport=PHONE).sign_up("Bruno")
    bruno.page.goto("/lobby/")
    create(ana, "closed-dirty", 2, "7d")
    expect(bruno.page.locator("#lists")).to_contain_text(ana.name)
    bruno.page.click(".play-now summary")
    bruno.page.select_option(".play-now [name=clock]", "7d")
    bruno.click("Play now")
    check_payout(site, [ana, bruno], play_together([ana, bruno], "closed-dirty"))


def test_four_people_join_by_a_private_link_and_play_live_to_the_payout(visit, site):
    players = [visit().sign_up("Ana")]
    link = create(players[0], "burraco", 4, "live", private=True)
    for name in ("Bruno", "Carla", "Dino"):
        players.append(player := visit(viewport=PHONE))
        player.page.goto(link)
        player.name = f"{name} {secrets.token_hex(2)}"
        player.page.get_by_label("Your name").fill(player.name)
        player.page.click("#sit")
        player.page.wait_for_selector("#leave")
    for player in players[:-1]:  # Taking the last chair counts as Ready.
        player.page.click("#agree")
        player.page.wait_for_selector("#agree", state="detached")
    check_payout(site, players, play_together(players, "burraco"))


def test_turns_chat_and_moves_reach_every_open_page(visit, site):
    ana, bruno, spectator = visit().sign_up("Ana"), visit(viewport=PHONE).sign_up("Bruno"), visit()
    bruno.page.goto(create(ana, "open", 2, "1d"))
    bruno.click("Sit here")
    ana.page.wait_for_url(GAME)
    site.arrange(ana.page.url, hands=["5s 9d", "Kh Qh"])
    for player in (ana, bruno, spectator):
        player.page.goto(ana.page.url)
    rules_tab = bruno.context.new_page()
    rules_tab.goto("/rules/")

    for player in (ana, bruno):
        player.page.click("#chat-button")
    bruno.page.fill("#chat-text", "Half a thou")
    ana.page.fill("#chat-text", "<b>Boa sorte</b>")
    ana.page.keyboard.press("Enter")
    expect(bruno.page.locator("#chat-lines")).to_contain_text("<b>Boa sorte</b>")
    ana.press("draw")
    ana.press("discard", "9d")

    expect(spectator.page.locator("#log")).to_contain_text("discarded 9♦")
    expect(rules_tab).to_have_title(re.compile(r"^\(1\) Rules"))
    expect(bruno.page.locator("#draw")).to_be_enabled()
    expect(bruno.page.locator("#chat-text")).to_have_value("Half a thou")
    expect(ana.page).to_have_title(re.compile(r"^Open"))


def test_nothing_typed_in_a_slow_or_failing_chat_is_lost(visit, site):
    ana, bruno = visit().sign_up("Ana"), visit().sign_up("Bruno")
    bruno.page.goto(create(ana, "open", 2, "1d", private=True))
    bruno.click("Sit here")
    ana.page.wait_for_url(GAME)
    ana.page.wait_for_load_state()
    page, box, held = ana.page, ana.page.locator("#chat-text"), []
    page.route("**/chat/", lambda route: held.append(route) if route.request.method == "POST" else route.continue_())

    def next_request():
        eventually(lambda: page.title() and held, "a line to be sent")
        return held.pop()

    page.click("#chat-button")
    box.press_sequentially("\nhi\nhow are you\nand th")
    for _line in range(2):
        next_request().continue_()
    expect(page.locator("#chat-lines bdi")).to_have_text(["hi", "how are you"])
    expect(box).to_have_value("and th")

    box.press_sequentially("en\nmore")
    next_request().abort()
    expect(page.locator("#chat-failed")).to_be_visible()
    expect(box).to_have_value("and then more")
