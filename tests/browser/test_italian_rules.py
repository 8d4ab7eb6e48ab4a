"""Burraco italiano, played in a browser."""

from buraco import rules
from tests.support.browsing import PHONE

# Five draws to go. The computers' cards and the pots make no run, so none of them can close first.
LATE = {
    "hands": [
        "Ah As Ad Ks Kh Kd 4c 7d Th 3s 6h",
        "3c 3d 6s 6d 9c 9h Qs Qc",
        "4s 4h 7c 7h Ts Td Jc Jh",
        "5s 5h 8c 8d Js Jd Qh Qd",
    ],
    "pots": ["3h 3h 4d 4d 5c 5c 6c 6c 7s 7s 8h", "8h 8s 8s 9s 9s 9d 9d Tc Tc 5d 5d"],
    "stock": "Kc Kc Ac Ac Ks Kh Kd",
    "pile": "Ah",
}


def test_four_play_burraco_italiano_to_the_end_of_the_stock(visit, site):
    player = visit(viewport=PHONE)
    player.page.goto("/play/?mode=italiano&players=4")
    player.page.get_by_role("button", name="Deal the cards").click()
    table = player.my_turn()
    assert table.text("h1 b") == "Burraco italiano"
    assert "no closing on a wild" in table.text("#log").lower()

    site.arrange(player.page.url, **LATE)
    player.page.reload()
    assert "5 more cards can be drawn" in player.my_turn().text(".warning")
    assert player.press("draw") == 200
    assert player.press("meld", "Ah", "Ks", "As", "Kh", "Ad", "Kd") == 200
    assert len(player.table().melds[0]) == 2
    while not (table := player.my_turn()).is_over:
        move = ["draw"] if "draw" in table.actions else ["discard", table.hand[0]]
        assert player.press(*move) == 200

    assert "The stock was down to its last two cards" in table.text(".result")
    assert table.text(".middle .card") == "2"
    [record] = player.page.request.get(f"{player.page.url}record.json").json()
    assert rules.Record.from_json(record).start.mode == rules.RULE_SETS["italiano"].mode
    assert table.sheet()["Total"] == record["scores"]
    assert "ERROR games" not in site.output()
