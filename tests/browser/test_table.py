"""Playing by touch, mouse and keyboard."""

import re

import pytest
from playwright.sync_api import expect

from games.study.display.lesson import STEPS
from tests.support.browsing import PHONE
from tests.support.members import ABOUT_TO_CLOSE
from tests.support.positions import FULL_FELT

RUN = "4h 5h 6h 7h 8h 9h Th"
POSITION = {"hands": ["Jh 2h 3h 5s 6s 7s Kd 2c", "Kh Qh 4c"], "melds": [[RUN, "9c Tc Jc"], []], "phase": "play"}


@pytest.fixture
def player(visit, site):
    return visit().start_at(site, **POSITION)


def test_selecting_makes_no_request_and_lights_up_the_melds_that_fit(player):
    requests = []
    player.page.on("request", lambda request: request.method == "POST" and requests.append(request))
    for cards, lit in ((["Jh"], ["add 0"]), (["2c"], ["add 0", "add 1"]), (["Kd"], [])):
        player.select(*cards)
        assert [meld.get_attribute("value") for meld in player.page.locator(".fits").all()] == lit
    assert requests == []


@pytest.mark.parametrize(
    ("button", "cards", "question"),
    [("#meld-0", ["2c"], "dirty"), ("#discard", ["2c"], "wild"), ("#discard", ["Jh"], "fits")],
)
def test_a_doubtful_move_is_played_only_after_a_yes(player, button, cards, question):
    player.select(*cards)
    for answer in ("No, go back", "Yes, play it"):
        expect(player.page.locator(".hand input")).to_have_count(8)
        player.page.click(button)
        expect(player.page.locator("#ask")).to_contain_text(question)
        player.page.get_by_role("button", name=answer).click()
    expect(player.page.locator(".hand input")).to_have_count(7)


def test_nothing_is_asked_about_a_natural_two_or_once_asking_is_off(player):
    player.select("2h", "3h")
    player.page.click("#meld-0")
    expect(player.page.locator(".hand input")).to_have_count(6)
    player.open_menu("Table options")
    player.page.uncheck("[name=ask_first]")
    player.click("Save")
    player.select("2c")
    player.page.click("#discard")
    expect(player.page.locator(".hand input")).to_have_count(5)


def test_cards_are_dragged_to_a_meld_a_new_meld_and_the_pile(player):
    for selected, dragged, target, left in (
        ((), "Jh", "#meld-0", 7),
        (("5s", "6s"), "7s", ".ours .melds", 4),
        ((), "Kd", ".drop", 3),
    ):
        player.select(*selected)
        corner = {"target_position": {"x": 8, "y": 8}}  # Of the felt, this is clear of its melds.
        player.page.locator(f"[name=card][value='{dragged}']").drag_to(player.page.locator(target), **corner)
        expect(player.page.locator(".hand input")).to_have_count(left)
    assert player.table().melds[0] == [f"{RUN} Jh", "9c Tc Jc", "5s 6s 7s"]


def test_a_whole_game_is_played_by_keyboard_and_announced(visit):
    player, heard = visit(), set()
    player.start("open-dirty", players=4)
    page, keys = player.page, {"draw": "d", "take": "t", "meld": "m", "discard": "x"}
    while not (table := player.my_turn()).is_over:
        heard |= set(page.locator("#announcer").inner_text().split())
        for action, cards in table.choices("open-dirty"):
            page.keyboard.press("Escape")
            for card in cards:
                while not page.locator(f"[value='{card}']:focus:not(:checked)").count():
                    page.keyboard.press("ArrowRight")
                page.keyboard.press("Space")
            shown = page.query_selector("#table")
            if action in keys or int(action[4:]) < 9:
                page.keyboard.press(keys.get(action) or str(int(action[4:]) + 1))
            else:
                page.press(f"[value='{action}']", "Enter")
            if page.locator("#ask[open]").count():
                page.keyboard.press("Tab")
                page.keyboard.press("Enter")
            shown.wait_for_element_state("hidden")
            if not page.locator(".refusal").count():
                break
    assert {"Robot", "discarded", "of"} <= heard
    assert not any(suit in word for word in heard for suit in "♠♥♦♣")
    expect(page.locator("#announcer")).to_contain_text(table.text("h1"))


def test_a_refusal_is_announced_in_spoken_words(player):
    player.press("add 1", "Kd")
    expect(player.page.locator("#announcer")).to_contain_text("suit")


def test_an_update_keeps_the_selection_the_focus_and_the_scroll(visit, site):
    player = visit(viewport=PHONE)
    melds = [[f"{rank}{suit}" for suit in "shd"] for rank in "3456789TJQ"]
    position = {"hands": ["Ks Kh Kd As", "Kc"], "melds": [[" ".join(meld) for meld in melds]] * 2, "stock": "2c 2d"}
    player.start_at(site, "closed", **position)
    player.select("Kh")
    player.page.evaluate("scrollTo(0, 60)")
    version = player.table().version
    other_tab = player.context.new_page()
    other_tab.goto(player.page.url)
    other_tab.click("#draw")
    expect(player.page.locator("[name=version]")).to_have_value(str(version + 1))
    expect(player.page.locator("[name=card]:checked:focus")).to_have_value("Kh")
    assert player.page.evaluate("scrollY") == 60


def test_a_newcomer_takes_the_lesson_by_touch_and_goes_on_to_a_game(visit):
    player = visit(viewport=PHONE, has_touch=True)
    player.page.goto("/")
    player.click("Learn it in five minutes")
    for number in range(len(STEPS)):
        expect(player.page.locator("[name=version]")).to_have_value(str(number))
        for card in player.page.locator(".wanted input").all():
            card.tap()
        player.page.locator(".suggested").click()
    player.click("Play the computer")
    player.page.wait_for_url("**/games/*/")
    assert len(player.my_turn().hand) == 11


def test_tapping_a_closed_pile_plays_its_top_card_on_the_one_meld_that_takes_it(visit, site):
    player = visit(viewport=PHONE).start_at(
        site, "closed", hands=["5s Kd", "Kh"], melds=[["9c Tc Jc"], []], pile="4d Qc"
    )
    expect(player.page.locator(".prompt")).to_contain_text("tap the meld that takes Q♣")
    player.page.click(".pile")
    expect(player.page.locator(".ours .card")).to_have_count(4)


def test_a_card_selected_while_a_move_is_on_its_way_stays_selected(player):
    held = []
    player.page.route("**/games/*/", lambda route: held.append(route))  # noqa: PLW0108 - it takes no built-in
    player.select("5s", "6s", "7s")
    player.page.click("#meld")
    player.page.click("[name=card][value=Kd]")
    held.pop().continue_()
    expect(player.page.locator(".hand input")).to_have_count(5)
    expect(player.page.locator(".hand :checked")).to_have_value("Kd")


def test_a_meld_lights_up_once_the_selection_reaches_a_closed_piles_top_card(visit, site):
    player = visit().start_at(site, "closed", hands=["9h Th Kd 4s", "Kh"], melds=[["6h 7h 8h"], []], pile="Jh")
    for cards, lit in ((["9h"], 0), (["9h", "Th"], 1)):
        player.select(*cards)
        expect(player.page.locator(".fits")).to_have_count(lit)


def test_one_stray_card_with_a_closed_pile_is_told_that_a_new_meld_needs_two(visit, site):
    player = visit().start_at(site, "closed", hands=["Kc 4s 9d", "Kh"], melds=[[RUN], []], pile="2c")
    player.select("Kc")
    player.page.click("#take")
    expect(player.page.locator(".refusal")).to_contain_text("A new meld needs two cards from your hand")


def test_with_one_meld_lit_the_meld_button_adds_to_it(player):
    player.select("Jh")
    player.page.get_by_role("button", name="Add", exact=True).click()
    expect(player.page.locator("#meld-0 .card")).to_have_count(8)
    expect(player.page.locator("#meld")).to_have_text("New meld")


def test_a_tap_opens_a_folded_meld_of_either_side_unless_it_plays_cards(visit, site):
    ours, theirs = FULL_FELT["melds"]
    position = {"hands": ["Jd 7s 4c", "2c"], "melds": [[*theirs[3:], "6d 7d 8d 9d Td"], ours], "phase": "play"}
    player = visit(viewport=PHONE).start_at(site, **position, stock="2d")
    for meld, cards in (("#meld-7", 5), (".theirs a.meld", 14)):
        expect(player.page.locator(f"{meld} .tucked > b").first).to_have_css("opacity", "0")
        player.page.click(meld)
        expect(player.page.locator("#peek .card")).to_have_count(cards)
        expect(player.page.locator("#peek .tucked > b").first).to_have_css("opacity", "1")
        player.page.get_by_role("button", name="Close").click()
    assert player.press("add 7", "Jd") == 200


def test_a_folded_meld_that_takes_a_closed_pile_opens_first_and_then_takes_it(visit, site):
    ours, theirs = FULL_FELT["melds"]
    position = {"hands": ["7s 4c", "2c"], "melds": [[*theirs[3:], "6d 7d 8d 9d Td"], ours], "pile": "Ks Jd"}
    player = visit(viewport=PHONE).start_at(site, "closed", **position, stock="2d")
    player.page.click("#meld-7")
    player.page.locator("#peek").get_by_role("button", name="Take the pile").click()
    expect(player.page.locator("#meld-7 .card")).to_have_count(6)

    site.arrange(player.page.url, **position, stock="2d")
    player.page.reload()
    assert player.press("take add 7") == 200  # As whole games press it, when chance brings this about.


def test_the_last_deals_sheet_is_announced_and_holds_back_every_move_until_it_is_shut(visit, site):
    player = visit(viewport=PHONE)
    player.start(length=2)
    site.arrange(player.page.url, hands=["Kd", "4c"], **ABOUT_TO_CLOSE)
    player.page.reload()
    player.press("discard", "Kd")
    version = player.my_turn().version
    expect(player.page.locator("#announcer")).to_contain_text(
        re.compile(r"Deal 1 is over\. You \d+, Robot \w+ −\d+\.$")
    )
    expect(player.page.locator(".last-deal tfoot").first).to_be_in_viewport(ratio=1)
    expect(player.page.locator("#draw")).to_be_hidden()
    player.page.keyboard.press("d")
    player.page.press(".last-deal summary", "Enter")
    expect(player.page.locator("#announcer")).to_contain_text("Your turn")
    player.page.reload()
    expect(player.page.locator("#draw")).to_be_visible()
    assert player.table().version == version


def test_sorting_announces_the_new_order(player):
    player.page.click("#sort")
    expect(player.page.locator("#announcer")).to_have_text("Sort by rank")
