import pytest
from django.core.management import CommandError, call_command
from django.db.models import F

from accounts.wallet.models import Entry, Wallet
from games.models import Deal, Game, Hand, Move
from tests.support.members import Member, start_game


@pytest.fixture
def _site_with_games(db):
    ana, bruno = Member("Ana"), Member("Bruno")
    for _game in range(2):
        game = start_game(ana, bruno)
        mover = (ana, bruno)[game.turn]
        mover.press("discard", mover.press("draw").hand[0])
    ana.resign()
    ana.open_table()


pytestmark = pytest.mark.usefixtures("_site_with_games")


def test_a_sound_site_passes(capsys):
    call_command("audit")
    assert capsys.readouterr().out == "No faults. Transfers checked: 9. Games replayed: 2.\n"


@pytest.mark.parametrize(
    ("rows", "damage", "finding"),
    [
        (Wallet.objects.filter(kind="purse"), {"balance": F("balance") + 1}, "its entries add up to"),
        (Entry.objects.filter(reason="kept", amount__gt=0), {"amount": 1}, "not 0"),
        (Game.objects.filter(finished_at=None), {"bet": 1}, "in escrow"),
        (Game.objects.all(), {"scores": [1, 0]}, "not the sum"),
        (Hand.objects.filter(seat=0), {"cards": ["As"]}, "stored state"),
        (Move.objects.filter(number=1), {"notation": "draw"}, "illegal move"),
        (Deal.objects.all(), {"stock": ["damaged"]}, "cannot be read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damage_is_named_and_fails_the_command(capsys, rows, damage, finding):
    rows.update(**damage)
    with pytest.raises(CommandError, match="fault"):
        call_command("audit")
    assert finding in capsys.readouterr().out
