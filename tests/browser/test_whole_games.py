"""Complete games through the real server, worker and socket."""

import json

import pytest

from buraco import rules
from tests.support.browsing import DESK, PHONE


@pytest.mark.parametrize(
    ("mode", "players", "viewport", "javascript"),
    [
        ("open-dirty", 4, DESK, True),
        ("closed-dirty", 4, PHONE, True),
        ("quick", 2, PHONE, True),
        ("burraco", 4, DESK, False),
    ],
)
def test_a_game_is_played_to_the_score_sheet_and_a_rematch(visit, site, mode, players, viewport, javascript):
    player, notices = visit(viewport=viewport, java_script_enabled=javascript), []
    player.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda frame: notices.append(json.loads(frame)))
    )
    player.start(mode, players)
    address = player.page.url
    table = player.play_to_the_end()

    [record] = player.page.request.get(f"{address}record.json").json()
    replay = rules.Record.from_json(record).replay()
    assert replay.deal.ended
    assert table.sheet()["Total"] == list(rules.scores(replay.deal))
    assert {tuple(notice) for notice in notices} == ({("game", "version")} if javascript else set())
    assert "ERROR games" not in site.output()

    player.page.get_by_role("button", name="Rematch").click()
    player.page.wait_for_url(lambda url: url != address)
    assert len(player.my_turn().hand) == 11
