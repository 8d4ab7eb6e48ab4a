"""Double clicks, stale tabs, the Back button and a server that goes away."""

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.servers import Site

HANDS = ["5s 6s 7s 8s 9d 9d Kd", "Kh Qh 4c"]


def start_at(player, site, **position):
    player.start_at(site, hands=HANDS, **position)


def test_a_double_click_undoes_one_step_even_if_the_answer_comes_between_its_halves(visit, site):
    player = visit()
    start_at(player, site, phase="play")
    player.press("meld", "5s", "6s", "7s")
    player.press("add 0", "8s")
    player.page.evaluate("""() => {
        const click = (detail) => new MouseEvent("click", { detail, bubbles: true, cancelable: true });
        const [first, second] = [click(1), click(2)];
        const undo = (event) => document.getElementById("undo").dispatchEvent(event);
        document.addEventListener("htmx:afterSettle", () => setTimeout(undo, 0, second), { once: true });
        undo(first);
    }""")
    expect(player.page.locator("input[name=card]")).to_have_count(4)
    assert player.press("discard", "Kd") == 200
    assert player.table().melds[0] == ["5s 6s 7s"]


def test_a_stale_tab_plays_nothing_twice(visit, site):
    player = visit(java_script_enabled=False)
    start_at(player, site)
    other_tab = player.context.new_page()
    other_tab.goto(player.page.url)
    other_tab.click("#draw")
    other_tab.wait_for_selector("#discard")
    assert player.press("draw") == 409
    assert len(player.table().hand) == 8
    assert player.press("discard", "Kd") == 303


def test_back_shows_the_current_table(visit, site):
    player = visit()
    start_at(player, site)
    player.press("draw")
    player.open_menu("Rules")
    player.page.wait_for_url("**/rules/*")
    player.page.go_back()
    expect(player.page.locator("input[name=card]")).to_have_count(8)


def test_another_tab_follows_over_the_socket_and_keeps_its_selection(visit, site):
    player = visit()
    start_at(player, site)
    player.select("9d")
    other_tab = player.context.new_page()
    other_tab.goto(player.page.url)
    other_tab.click("#draw")
    expect(player.page.locator("input[name=card]")).to_have_count(8)
    expect(player.page.locator("input[name=card]:checked")).to_have_value("9d")


def test_a_move_made_while_the_tables_scripts_were_loading_is_fetched_with_no_wait(visit, site):
    player, held = visit(), []
    start_at(player, site)
    slow_tab = player.context.new_page()
    slow_tab.add_init_script("setInterval = () => {}")  # Polling would hide the fault.
    slow_tab.route("**/js/table.js", lambda route: held.append(route))  # noqa: PLW0108 - it takes no built-in
    slow_tab.goto(player.page.url, wait_until="commit")
    slow_tab.wait_for_selector("#draw")
    player.press("draw")
    held.pop().continue_()
    expect(slow_tab.locator("input[name=card]")).to_have_count(8)


def test_a_refusal_is_shown_and_enter_on_a_card_plays_nothing(visit, site):
    player = visit()
    start_at(player, site, phase="play", melds=[["2s 3s 4s"], []])
    player.select("5s")
    player.page.keyboard.press("Enter")
    assert player.press("meld", "9d", "Kd") == 422
    expect(player.page.locator(".refusal")).to_contain_text("three cards")
    assert (player.table().melds[0], player.table().selected) == (["2s 3s 4s"], ["9d", "Kd"])


def test_the_page_says_when_the_site_is_away_and_recovers_by_itself(visit, data_dir):
    with Site(data_dir) as site:
        player = visit(site, viewport=PHONE)
        start_at(player, site)
        site.kill()
        player.page.click("#draw")
        expect(player.page.locator("#offline")).to_be_visible()
        site.start()
        expect(player.page.locator("#offline")).to_be_hidden()
        assert player.press("draw") == 200


def test_without_javascript_back_past_a_hint_shows_the_table(visit, site):
    player = visit(java_script_enabled=False)
    start_at(player, site)
    player.page.click("#hint")
    player.page.wait_for_selector(".advice")
    player.press("draw")
    player.page.go_back()
    expect(player.page.locator("input[name=card]")).to_have_count(8)


def test_a_refused_form_brings_its_first_error_into_view(visit):
    player = visit(viewport=PHONE).sign_up()
    player.page.goto("/settings/notifications/")
    player.page.select_option("[name=quiet_from]", "22")
    player.page.select_option("[name=quiet_until]", "22")
    player.click("Save")
    expect(player.page.locator(".errorlist")).to_be_in_viewport(ratio=1)


def test_a_replay_says_when_a_turn_cannot_be_loaded_and_keeps_its_address(visit):
    player = visit(viewport=PHONE)
    player.start("quick")
    player.press("draw")
    player.press("discard", player.table().hand[0])
    game = player.page.url
    player.page.goto(f"{game}resign/")
    player.click("Resign")
    player.page.wait_for_url(game)
    player.page.goto(f"{game}deals/1/replay/?turn=0")
    player.context.set_offline(True)
    player.click("Next")
    expect(player.page.locator("#failed")).to_be_in_viewport()
    assert player.page.url.endswith("?turn=0")
    player.context.set_offline(False)
    player.click("Next")
    expect(player.page).to_have_url(f"{game}deals/1/replay/?turn=1")
    expect(player.page.locator("h1")).to_contain_text("Turn 1 of")
    expect(player.page.locator("#failed")).to_be_hidden()
