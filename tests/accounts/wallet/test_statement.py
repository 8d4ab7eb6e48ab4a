"""The page of a player's coins."""

from datetime import UTC, datetime

import pytest
from django.utils import timezone

from accounts.wallet.services import adjust, top_up_everyone
from tests.support.members import Member
from tests.support.reading import Page


def lose_everything(member, key):
    adjust(member.user, -member.coins[0], key, timezone.now())


def test_a_present_names_its_receiver_unless_it_was_bought_to_keep(ana, bruno, carla, time):
    ana.give(bruno, "trinket-cake")
    ana.buy("trinket-cake")
    time.run_for(minutes=1)
    ana.post("/stuff/trinket-cake/", unequip="")
    assert "on its way" in ana.give(carla, "trinket-cake", own=True)
    links = Page(ana.client.get("/coins/").text).soup.select(".statement tbody a")
    assert [link.text for link in links] == ["Bought in the shop", "A present for Bruno"]


@pytest.mark.parametrize(
    ("zone", "when"), [("America/Sao_Paulo", "today at 21:00"), ("Europe/Rome", "tomorrow at 01:00")]
)
def test_a_player_with_no_coins_is_told_when_more_come(db, time_machine, zone, when):
    time_machine.move_to(datetime(2027, 1, 10, 15, tzinfo=UTC), tick=False)
    ana = Member("Ana", time_zone=zone)
    assert ana.read("/coins/", "main .note") == ""
    lose_everything(ana, "first")
    assert ana.read("/coins/", "main .note") == "You will be topped up to 30,000 coins within a minute."
    top_up_everyone(timezone.now())
    lose_everything(ana, "second")
    promise = f"You will be topped up to 30,000 coins {when}."
    assert ana.read("/coins/", "main .note") == promise
    assert promise in ana.client.post("/lobby/play-now/").text
