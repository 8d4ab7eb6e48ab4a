"""Two plays side by side, from deals that were really played."""

from dataclasses import replace

from buraco import bots, rules
from games import audit
from games.matches.display.comparison import positions_after_turns
from games.store import record_of
from games.study.display.replay import turn_starts
from tests.support.matches import begin, match_of, play_out, texts
from tests.support.reading import Page

MEDIUM = bots.LEVELS["medium"]


def wayward(question):
    """Plays as `medium` does, but for its second discard."""
    own_discards = [move for seat, move in question.history if seat == 0 and move.action == "discard"]
    move = MEDIUM(question)
    others = [each for each in question.legal if each.action == "discard" and each != move]
    return others[0] if move.action == "discard" and len(own_discards) == 1 and others else move


def page_at(member, address):
    return Page(member.client.get(address).text)


def test_it_opens_where_the_plays_parted(ana, bruno, carla, dino, monkeypatch):
    monkeypatch.setattr("games.play.services.dealing.new_root", lambda: "ab" * 32)
    match = match_of(ana, bruno, carla)
    for member, player in ((ana, wayward), (bruno, MEDIUM), (carla, MEDIUM)):
        play_out(begin(member, match).id, player)
    assert list(audit.faults()) == []
    one, other = (record_of(member.game.deals.get()) for member in (ana, bruno))
    first_different = next(index for index, move in enumerate(one.moves) if move != other.moves[index])
    turn = sum(start <= first_different for start in turn_starts(one.replay()))

    address = page_at(ana, match.get_absolute_url()).soup.select_one("#compare")["href"]
    page = page_at(ana, address)
    assert page.text("h1").startswith(f"Turn {turn} of")
    assert texts(ana, address, ".parting, .stories h2 bdi") == ["Here the plays parted", "Ana", "Bruno"]
    left, right = (scene.select(".card") for scene in page.soup.select(".scene"))
    assert left != right
    earlier = page_at(ana, f"{address}?turn={turn - 1}")
    left, right = (scene.select(".card") for scene in earlier.soup.select(".scene"))
    assert (left, earlier.text(".parting")) == (right, f"The plays parted at turn {turn}")
    assert ["Robot" in ending for ending in texts(ana, f"{address}?turn=9999", ".stories p b")] == [True, True]

    twins = next(link["href"] for link in page.soup.select(".turn-links a") if "Carla" in link.text)
    assert page_at(ana, twins).text(".parting") == "These two played exactly alike."
    assert dino.client.get(address).status_code == 404


def test_melds_laid_in_another_order_are_no_parting():
    start = rules.from_position(
        rules.MODES["open"], {"hands": ["3h 4h 5h 7s 8s 9s Kd Qc", "Kh"], "stock": "Qs Js 3s", "phase": "play"}
    )
    one = rules.Record(start, ("meld 3h 4h 5h", "meld 7s 8s 9s", "discard Kd"))
    other = replace(one, moves=("meld 7s 8s 9s", "meld 3h 4h 5h", "discard Kd"))
    third = replace(one, moves=("meld 7s 8s 9s", "discard Kd"))
    assert list(positions_after_turns(one)) == list(positions_after_turns(other)) != list(positions_after_turns(third))
