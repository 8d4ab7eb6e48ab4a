from accounts.inbox.kinds import all_kinds
from tests.support.arranging import arrange
from tests.support.members import start_game

LONG_STOCK = " ".join(f"{rank}{suit}" for suit in "cd" for rank in "369Q" * 2)
YOUR_TURN, RUNNING_OUT = "Your turn against Bruno", "Time is running out against Bruno"


def waiting_game(member, opponent, **settings):
    """A game in which the turn has just come to `member`."""
    game = start_game(member, opponent, **settings)
    arrange(game.id, hands=["5s 6s 7s Kh 9h", "Kd 4h Ts"], stock=LONG_STOCK, pot_taken=[True, True])
    return member.game


def take_turn(member):
    member.press("discard", member.press("draw").hand[0])


def choose(member, *, off=(), **hours):
    """Save the notification settings, with every switch on but those named."""
    switches = {f"{kind}/{channel}" for kind in all_kinds() for channel in ("mail", "push")} - set(off)
    response = member.client.post("/settings/notifications/", dict.fromkeys(switches, "on") | hours)
    assert response.status_code == 303


def live_in(member, zone):
    assert member.client.post("/settings/", {"time_zone": zone}).status_code == 303
