"""The table under house rules, and several melds in one move."""

import pytest

from buraco import rules
from games import audit
from games.clocks.services import timeouts
from games.computer.display import explain
from games.display.miniatures import ShownGlimpse
from games.models import Deal, Game
from games.selectors import glimpses
from games.store import StoredGame
from tests.support.arranging import POT, arrange
from tests.support.house_rules import rule_set, start_under
from tests.support.members import ABOUT_TO_CLOSE, Member, start_game
from tests.support.reading import Page

pytestmark = pytest.mark.django_db

OPENING = rule_set("open-dirty", opening=75)
ITALIANO = rule_set("italiano")
MUST_MELD = rule_set("open-dirty", pile="open-meld")
ACES, KINGS = "Ah As Ad", "Ks Kh Kd"
TO_OPEN = {"hands": [f"{ACES} {KINGS} 5s 6s 7s 9d Jc", "4h 8c"], "vulnerable": (True, False), "phase": "play"}


@pytest.fixture
def eva():
    return Member("Eva")


def seat(member, mode, length=1, **position):
    game = start_under(member.user, mode, players=len(position["hands"]), length=length)
    member.url = game.get_absolute_url()
    arrange(game.id, **position)
    return member.table()


def refused(member, action, cards=""):
    response = member.send(action, cards)
    assert response.status_code == 422
    return Page(response.text)


def ranks(page):
    """The viewer's melds, by their cards' ranks."""
    return ["".join(card[0] for card in meld.split()) for meld in page.melds[0]]


@pytest.mark.parametrize("mode", ["open-dirty", "quick"])
def test_several_melds_go_down_in_one_move_and_come_back_in_one_undo(eva, mode):
    seat(eva, rules.MODES[mode], hands=[f"{ACES} {KINGS} 9d Jc", "4h"], phase="play")
    page = eva.press("meld", "Ah Ks As Kh Ad Kd")
    assert sorted(ranks(page)) == ["AAA", "KKK"]
    assert "Your cards went down as " in page.text(".warning")
    assert len(eva.game.seats.get(number=0).draft) == 1
    [seen] = glimpses(eva.user).values()
    assert sorted(ShownGlimpse.of(seen, [], eva.game.seats.get(number=0)).hand) == ["9d", "Jc"]
    page = eva.press("undo")
    assert (page.melds[0], len(page.hand)) == ([], 8)


def test_cards_that_make_one_meld_stay_one_and_others_are_split_to_score_most(eva):
    hearts = "3h 4h 5h 6h 7h 8h 9h"
    seat(eva, OPENING, hands=[f"{hearts} JK Qs Qd 4c 9c", "4h"], phase="play")
    assert ranks(eva.press("meld", "3h 4h 5h 6h 7h 8h")) == ["345678"]
    eva.press("undo")
    assert eva.press("meld", f"{hearts} JK Qs Qd").text(".ours .ribbon") == "Clean +200"


def test_a_move_of_many_melds_is_stored_whole_and_each_meld_is_a_step_of_its_own(ana, bruno):
    cards = " ".join(f"{rank}{suit}" for rank in "3456789TJQKA" for suit in "shd")
    game = start_game(ana, bruno, mode="quick")
    arrange(game.id, hands=[f"{cards} 3c 4c", "4h"], stock="5c 6c 7c 8c 9c Tc", phase="play")
    ana.press("meld", cards)
    ana.press("discard", "3c")
    steps = [line["data-flight"] for line in bruno.table().soup.select(".log [data-flight]")]
    assert len(set(steps)) == len(steps) == 13
    [move, _discard] = game.deals.get().moves.all()
    move.full_clean()


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("5s 6s 7s", "5♠ 6♠ 7♠ (15): 60 points short of the 75 that your side needs to open."),
        (ACES, "needs to open. You may select several melds at once."),
        (f"{ACES} 5s 6s 7s", "(45): 15 points short of the 75 that your side needs to open."),
        (f"{ACES} {KINGS} 9d", "9♦ is left over. The other cards make "),
        (f"{ACES} Ks 9d Jc", "These cards make neither one meld nor several."),
        (f"{ACES} Qs Qh Qd", "You can only play cards from your hand"),
    ],
)
def test_a_refused_opening_shows_why_and_costs_nothing(eva, cards, message):
    before = seat(eva, OPENING, **TO_OPEN)
    page = refused(eva, "meld", cards)
    assert message in page.text(".refusal")
    assert (page.hand, page.version) == (before.hand, before.version)
    assert set(page.selected) == set(cards.split()) & set(page.hand)


def test_the_table_says_what_an_opening_needs_until_it_is_made(eva):
    page = seat(eva, OPENING, **TO_OPEN)
    assert page.text(".ours .melds") == "Vulnerable The first melds must be worth 75 points together."
    assert "Vulnerable" not in page.text(".theirs")
    assert "Select melds worth 75, or discard." in page.text(".prompt")
    assert "Vulnerable" not in eva.press("meld", f"{ACES} {KINGS}").text(".ours")
    assert len(eva.press("meld", "5s 6s 7s").melds[0]) == 3
    eva.press("undo")
    assert "Vulnerable" in eva.press("undo").text(".ours")
    refused(eva, "meld", "5s 6s 7s")


def test_a_closed_pile_is_taken_with_a_whole_opening_and_its_buried_cards_do_not_count(eva):
    position = TO_OPEN | {"hands": [f"Ah As {KINGS} 9d", "4h"], "pile": "Ac Ad", "phase": "draw"}
    page = seat(eva, rule_set("closed", opening=75), **position)
    assert "Draw, or open with A♦ to take the pile." in page.text(".prompt")
    assert "30 points short" in refused(eva, "take meld", "Ah As").text(".refusal")
    assert "A♣" not in refused(eva, "take meld", f"Ah {KINGS} 9d").text()
    page = eva.press("take meld", f"{KINGS} Ah As")
    assert (ranks(page), sorted(page.hand)) == (["AAA", "KKK"], ["9d", "Ac"])
    assert "undo" not in page.actions


def test_a_second_set_of_a_rank_is_named_as_the_cause(eva):
    seat(eva, ITALIANO, hands=[f"{ACES} {KINGS} 9d 4c", "4h"], melds=[["Kc Kc Kd"], []], phase="play")
    assert "only one set of each rank" in refused(eva, "meld", f"{ACES} {KINGS}").text(".refusal")


@pytest.mark.parametrize(
    ("mode", "length", "vulnerable"),
    [
        (OPENING, 500, [True, False]),
        (OPENING, 1005, [False] * 2),
        (OPENING, 2, [False] * 2),
        (ITALIANO, 500, [False] * 2),
    ],
)
def test_a_side_is_vulnerable_from_half_the_target_if_the_rules_have_an_opening(eva, mode, length, vulnerable):
    seat(eva, mode, length, hands=["Kd", "Kh"], **ABOUT_TO_CLOSE)
    eva.press("discard", "Kd")
    assert eva.game.scores == [345, -10]
    assert [deal.vulnerable for deal in eva.game.deals.all()] == [[False, False], vulnerable]


def test_the_audit_finds_a_side_that_should_not_be_vulnerable(eva):
    start_under(eva.user, OPENING, length=1005)
    assert list(audit.faults()) == []
    Deal.objects.update(vulnerable=[True, False])
    assert "deal 1 has the wrong sides vulnerable." in next(audit.faults())


def test_whoever_takes_an_open_meld_pile_must_meld_even_after_an_undo(eva):
    page = seat(eva, MUST_MELD, hands=["5s 6s 9d Jc", "4h"], pile="Kd 7s")
    assert "take the pile if you can then meld" in page.text(".prompt")
    page = eva.press("take")
    assert "discard" not in page.actions
    assert "You took the pile, so meld or add a card." in page.text(".prompt")
    assert "discard" in eva.press("meld", "5s 6s 7s").actions
    assert "discard" not in eva.press("undo").actions
    assert "must meld or add a card" in refused(eva, "discard", "9d").text(".refusal")


def test_the_stand_in_finishes_a_turn_that_owes_a_meld(ana, bruno, time):
    game = start_game(ana, bruno)
    Game.objects.update(mode=MUST_MELD.key, mode_values=MUST_MELD.to_json())
    arrange(game.id, hands=["5s 2h 9d Jc", "4h"], pile="Kd 7s")
    ana.press("take")
    seen = StoredGame.read(game.id)
    timeouts.miss_turn(seen, seen.mover, seen.game.deadline)
    state = StoredGame.read(game.id).deal.state
    assert (state.turn, state.must_meld, len(state.melds[0])) == (1, False, 1)


@pytest.mark.parametrize(
    ("stock_end", "stock", "before", "after", "reason"),
    [
        ("two-left", "3s 4s 9s", "1 more card can be drawn", "last two cards are not played", "its last two cards"),
        ("stop", "3s", "1 card is left in the stock", "The stock is empty", "The stock ran out, which ends the deal."),
    ],
)
def test_the_end_of_the_stock_is_foretold_even_with_pots_left(eva, stock_end, stock, before, after, reason):
    page = seat(eva, rule_set("italiano", stock_end=stock_end), hands=["5s 9d", "4h"], stock=stock, pots=[POT])
    assert before in page.text(".warning")
    assert ("The last two cards are never drawn." in page.text(".middle")) == (stock_end == "two-left")
    assert after in eva.press("draw").text(".warning")
    page = eva.press("discard", "9d")
    assert reason in page.text(".result")
    assert "No pot picked up" not in page.sheet()
    assert "Neither side picked up a pot" in page.text(".result")


def test_closing_and_its_sheet_follow_the_italian_rules(eva):
    thirteen = "Ah 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh"
    position = ABOUT_TO_CLOSE | {"hands": ["JK 9d", "As Ks"], "melds": [[thirteen, "9s 9c 9c"], []], "pot_unused": [1]}
    assert "which cannot be a joker or a 2" in seat(eva, ITALIANO, **position).text("#log")
    assert "cannot close by discarding a joker" in refused(eva, "add 1", "9d").text(".refusal")
    eva.press("add 1", "JK")
    sheet = eva.press("discard", "9d").sheet()
    assert (sheet["Clean runs"], sheet["Cards of an unused pot"]) == ([200, 0], [0, -25])
    assert "Royal runs" not in sheet


def test_a_card_that_was_turned_up_was_thrown_by_nobody(eva):
    eva.url = start_under(eva.user, ITALIANO).get_absolute_url()
    page = eva.table()
    assert (len(page.pile.split()), page.text(".middle .card")) == (1, "63")
    assert "take" in page.actions
    assert "threw" not in eva.read("/")


def test_a_hint_selects_a_whole_opening_which_the_button_then_lays(eva):
    seat(eva, OPENING, **TO_OPEN | {"hands": [f"{ACES} {KINGS} 9d 4c", "4h 8c"]})
    page = Page(eva.client.post(eva.url, {"tool": "hint"}, follow=True).text)
    assert "together. That reaches the 75 points that your side needs to open." in page.text(".advice")
    assert sorted(ranks(eva.press("meld", " ".join(page.selected)))) == ["AAA", "KKK"]


def test_a_hint_gives_the_meld_that_is_owed_as_its_reason():
    position = {"hands": ["5s 6s 7s 9d Jc", "4h"], "stock": "3c", "phase": "play", "must_meld": True}
    view = rules.view(rules.from_position(MUST_MELD, position), 0)
    assert explain(rules.parse_move("meld 5s 6s 7s"), view).endswith("must meld or add a card before you discard.")


def test_the_table_names_the_rules_says_how_they_differ_and_links_to_them(eva):
    eva.url = start_under(eva.user, rule_set("open", jokers=4), name="Vó <Ana>").get_absolute_url()
    page = eva.table()
    assert page.text("h1 b") == "Vó <Ana>"
    for place in (".ours .melds", ".menu", "#log"):
        assert "4 jokers" in page.text(place)
    link = page.soup.select_one(".menu a[href^='/rules/']")["href"]
    assert "two packs, and 4 jokers" in eva.read(link, ".differences")


def test_a_large_selection_is_split_before_the_game_is_locked(eva, monkeypatch):
    cards = f"{ACES} {KINGS} Qs Qh Qd 3c 4c 5c 7d 8d 9d"
    seat(eva, OPENING, hands=[f"{cards} 4h Jc", "4h 8c"], phase="play")
    calls = []

    def noted(name, function):
        return lambda *args, **kwargs: calls.append(name) or function(*args, **kwargs)

    monkeypatch.setattr(rules, "split_into_melds", noted("split", rules.split_into_melds))
    monkeypatch.setattr(StoredGame, "lock", noted("lock", StoredGame.lock))
    assert len(eva.press("meld", cards).melds[0]) == 5
    assert calls == ["split", "lock"]
