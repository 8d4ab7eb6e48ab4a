"""People with accounts, who play each other through Django's test client."""

from django.contrib.auth.models import Group
from django.test import Client
from django.utils import timezone

from accounts.models import User
from accounts.shop.catalogue import DESIGNS
from accounts.wallet.selectors import balance_of
from accounts.wallet.services import grant_due_coins
from games.lobby.models import Table
from tests.support.arranging import arrange
from tests.support.client_player import ClientPlayer
from tests.support.reading import Page

PASSWORD = "a long quiet evening"
ABOUT_TO_CLOSE = {"melds": [["3h 4h 5h 6h 7h 8h 9h"], []], "pot_taken": [True, True], "phase": "play"}


class Member(ClientPlayer):
    def __init__(self, name, **fields):
        super().__init__(Client())
        self.user = User.objects.create_user(name, password=PASSWORD, origin="http://testserver", **fields)
        grant_due_coins(self.user, timezone.now())
        self.client.force_login(self.user)

    @property
    def coins(self):
        """Free, then staked."""
        return tuple(balance_of(self.user))

    def open_table(self, **settings):
        response = self.client.post("/lobby/new/", {"mode": "open"} | settings)
        assert response.status_code == 303, response.context["form"].errors
        return Table.objects.get(id=response["location"].split("/")[2])

    def at(self, table, step, **data):
        """Press one of a table's buttons: join, leave, start, agree or decline."""
        return self.client.post(f"{table.get_absolute_url()}{step}/", data)

    def read(self, path, selector="main"):
        response = self.client.get(path)
        assert response.status_code == 200
        return Page(response.text).text(selector)

    def post(self, path, **data):
        """Press a button. Returns what the next page says about it."""
        return Page(self.client.post(path, data, follow=True).text).text(
            ".banner:is(.error, .warning, .success):not([hidden])"
        )

    def to(self, other, step, **data):
        """Press one of the buttons on another player's profile."""
        return self.post(f"{other.user.get_absolute_url()}{step}/", **data)

    def befriend(self, *others):
        for other in others:
            self.to(other, "befriend")
            other.to(self, "befriend", accept="")

    def challenge(self, other, **settings):
        response = self.client.post(f"/lobby/challenge/{other.user.username}/", {"mode": "open"} | settings)
        assert response.status_code == 303, response.context["form"].errors
        return Table.objects.get(id=response["location"].split("/")[2])

    def buy(self, key, price=None):
        return self.post(f"/shop/{key}/buy/", price=price or DESIGNS[key].first_price)

    def give(self, other, item, *, own=False, **data):
        return self.to(other, f"give/{item}", **({} if own else {"price": DESIGNS[item].first_price}) | data)

    @property
    def stuff(self):
        return sorted(self.user.possessions.at_hand().values_list("item", flat=True))

    @property
    def looks(self):
        return sorted(User.objects.get(id=self.user.id).looks.values())

    def resign(self):
        return self.client.post(f"{self.url}resign/")


class Moderator(Member):
    def __init__(self, name="Mira", **fields):
        super().__init__(name, is_staff=True, **fields)
        self.user.groups.add(Group.objects.get(name="Moderator"))

    def take(self, measure, target, report=None, **answers):
        """Returns the refusal, if there was one."""
        target = target.user if isinstance(target, Member) else target
        address = f"/admin/moderation/action/take/{measure}/{target.pk}/?report={report.id if report else ''}"
        self.response = self.client.post(address, {"reason": "House rules"} | answers)
        assert self.response.status_code in (200, 303, 422)
        return Page(self.response.text).text(".errorlist")


def start_game(*members, **settings):
    """Seat them in order, None being a computer, and start. Chance picks who begins."""
    people = [member for member in members if member]
    table = people[0].open_table(players=len(members), seat=members.index(people[0]), **settings)
    for member in people[1:]:
        member.at(table, "join", seat=members.index(member))
    people[0].at(table, "start")
    for member in people[1:]:
        member.at(table, "agree")
    table.refresh_from_db()
    for member in people:
        member.url = table.game.get_absolute_url()
    return table.game


def win(game, winner, seat=0):
    """Have `winner`, who sits in `seat`, close the deal far ahead."""
    hands = ["Kh", "Qh", "Jh", "Th"][: game.players]
    hands[seat] = "Kd"
    melds = ABOUT_TO_CLOSE["melds"][:: -1 if seat % 2 else 1]
    arrange(game.id, **ABOUT_TO_CLOSE | {"hands": hands, "melds": melds, "turn": seat})
    return winner.press("discard", "Kd")
