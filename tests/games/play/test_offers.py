"""When a table may stop asking for its offer."""

import pytest

from tests.support.arranging import arrange
from tests.support.members import start_game
from tests.support.reading import Page


def is_settled(member):
    """As after a message, which makes the page fetch its offer whosever turn it is."""
    return bool(Page(member.client.get(f"{member.url}offer/").text).soup.select("[data-settled]"))


def take_turn(member, discard):
    member.press("draw")
    member.press("discard", discard)


@pytest.mark.parametrize(("clock", "settles"), [("live", True), ("3d", False)])
def test_only_a_live_table_settles_and_only_between_turns_after_the_first(ana, bruno, clock, settles):
    arrange(start_game(ana, bruno, clock=clock).id, hands=["5s 9d", "Kh Qh"])
    assert not is_settled(bruno)
    take_turn(ana, "9d")
    assert is_settled(ana) is settles
    take_turn(bruno, "Kh")
    assert not is_settled(ana)


def test_a_proposal_made_during_a_live_turn_is_offered_after_it(ana, bruno):
    arrange(start_game(ana, bruno, clock="live").id, hands=["5s 9d", "Kh Qh"])
    take_turn(ana, "9d")
    take_turn(bruno, "Kh")
    bruno.client.post(f"{bruno.url}end/", {"kind": "call-off"})
    assert ana.client.get(f"{ana.url}offer/?shown=settled").status_code == 200
    take_turn(ana, "5s")
    assert "Bruno" in ana.read(f"{ana.url}offer/?shown=", ".table-offer")
