from collections import Counter

import pytest
from django.contrib.staticfiles import finders
from django.utils import timezone

from accounts.models import User
from accounts.shop import audit
from accounts.shop.catalogue import DESIGNS, ItemKind
from accounts.shop.models import Item, Possession, Present
from accounts.shop.services import presents
from tests.support.members import Member, start_game
from tests.support.reading import Page


def answer(member, how):
    return member.post(f"/presents/{member.user.presents_received.latest('id').id}/", **{how: ""})


def test_every_design_is_drawn_and_on_sale(ana):
    assert len(DESIGNS) >= 24
    assert set(Counter(design.kind for design in DESIGNS.values())) == set(ItemKind)
    with open(finders.find("css/looks.css")) as sheet:  # noqa: PTH123
        styles = sheet.read()
    for key, design in DESIGNS.items():
        assert finders.find(f"art/shop/{key}.svg")
        assert (f"art/shop/{key}.svg" in styles) == (design.kind in (ItemKind.BACK, ItemKind.FELT))
    assert len(Page(ana.client.get("/shop/").text).soup.select(".shelf a")) == len(DESIGNS)


def test_a_purchase_is_paid_once_and_put_to_use(ana):
    for _click in range(2):
        assert ana.buy("picture-fox") == "“Fox” is yours, and you are using it."
    ana.buy("picture-cat", "5.000")
    assert (ana.coins, ana.stuff, ana.looks) == ((85_000, 0), ["picture-cat", "picture-fox"], ["picture-cat"])
    assert "Bought in the shop Fox" in ana.read("/coins/")
    ana.post("/stuff/picture-fox/", equip="")
    ana.post("/stuff/picture-cat/", unequip="")
    assert ana.looks == ["picture-fox"]
    ana.post("/stuff/picture-fox/", unequip="")
    assert "not among your stuff" in ana.post("/stuff/picture-owl/", equip="")
    assert ana.looks == []


def test_a_purchase_that_cannot_be_made_says_why(ana):
    assert "costs 250,000 coins, and you have 100,000" in ana.buy("trinket-trophy")
    assert "now costs 10,000 coins" in ana.buy("picture-fox", 9000)
    Item.objects.filter(key="picture-fox").update(is_for_sale=False)
    assert "not for sale" in ana.buy("picture-fox")
    assert "Fox" not in ana.read("/shop/")
    assert (ana.coins, ana.stuff) == ((100_000, 0), [])


@pytest.mark.parametrize(("typed", "price"), [("7.500", 7500), ("7 500", 7500), ("0", 10_000), ("-1", 10_000)])
def test_the_host_sets_a_price_in_the_admin(time, typed, price):
    host = Member("Host", is_staff=True, is_superuser=True)
    assert host.client.get("/admin/shop/item/").status_code == 200
    host.client.post("/admin/shop/item/picture-fox/change/", {"price": typed, "is_for_sale": "on"})
    assert Item.objects.get(key="picture-fox").price == price


def test_what_is_in_use_shows_at_the_table(ana, bruno):
    for key in ("picture-cat", "frame-blossom", "trinket-mate", "back-waves", "felt-ocean"):
        ana.buy(key)
    start_game(ana, bruno)
    assert {"felt-ocean", "back-waves"} <= set(ana.table().soup.body["class"])
    theirs = bruno.table().soup
    assert not {"felt-ocean", "back-waves"} & set(theirs.body["class"])
    shown = [image["src"].rpartition("/")[2] for image in theirs.select(".seats img")]
    assert shown == ["picture-cat.svg", "frame-blossom.svg", "trinket-mate.svg"]
    assert theirs.select(".seats .back-waves")
    assert theirs.select_one(".seats a.player")["href"] == "/players/Ana/"


def test_an_accepted_present_is_put_to_use(ana, bruno):
    bruno.buy("trinket-mate")
    for _click in range(2):
        ana.give(bruno, "trinket-cake", note="  <b>Auguri</b>\r\n!", key="same")
    assert (ana.coins, ana.stuff) == ((98_000, 0), [])
    assert "Slice of cake, from Ana <b>Auguri</b> !" in bruno.read("/presents/")
    for _click in range(2):
        assert "is yours" in answer(bruno, "accept")
    assert "already accepted" in answer(bruno, "decline")
    assert (bruno.stuff, bruno.looks, ana.stuff) == (["trinket-cake", "trinket-mate"], ["trinket-cake"], [])


def test_a_declined_or_expired_present_goes_to_the_giver(ana, bruno, time):
    ana.give(bruno, "trinket-cake")
    answer(bruno, "decline")
    assert "already gone back to Ana" in answer(bruno, "accept")
    ana.give(bruno, "trinket-wine")
    time.run_for(days=14)
    assert "already gone back to Ana" in answer(bruno, "accept")
    presents.expire(timezone.now())
    assert (ana.stuff, ana.looks, ana.coins, bruno.stuff) == (["trinket-cake", "trinket-wine"], [], (95_000, 0), [])


def test_only_a_spare_item_can_be_given_from_ones_stuff(ana, bruno, carla):
    ana.buy("picture-fox")
    assert "You are using “Fox”" in ana.give(bruno, "picture-fox", own=True)
    ana.post("/stuff/picture-fox/", unequip="")
    assert "From your stuff Fox" in ana.read("/players/Bruno/give/")
    ana.give(bruno, "picture-fox", own=True)
    assert "not among your stuff" in ana.give(carla, "picture-fox", own=True)
    assert "not among your stuff" in ana.post("/stuff/picture-fox/", equip="")
    assert carla.client.post(f"/presents/{Present.objects.get().id}/", {"accept": ""}).status_code == 404
    answer(bruno, "accept")
    assert (ana.coins, ana.stuff, bruno.stuff) == ((90_000, 0), [], ["picture-fox"])


def test_giving_a_present_back_accepts_the_first(ana, bruno):
    ana.give(bruno, "trinket-cake")
    first = Present.objects.get()
    assert "costs 250,000" in bruno.give(ana, "trinket-trophy", back=first.id)
    assert bruno.stuff == []
    bruno.give(ana, "trinket-roses", back=first.id)
    assert bruno.looks == ["trinket-cake"]
    assert "Roses, from Bruno" in ana.read("/presents/")


def test_notes_and_unanswered_presents_have_limits(ana, bruno):
    response = ana.client.post("/players/Bruno/give/trinket-espresso/", {"price": 1000, "note": "x" * 201})
    assert "at most 200 characters" in Page(response.text).text(".banner")
    assert Page(response.text).value("note") == "x" * 201
    said = [ana.give(bruno, "trinket-espresso") for _present in range(6)]
    assert "which is the limit" in said[-1]
    assert ana.coins == (95_000, 0)


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        (lambda other: Possession.objects.update(owner=other), "neither bought nor was given it"),
        (lambda _other: Possession.objects.all().delete(), "paid for an item that does not exist"),
        (lambda other: User.objects.filter(id=other.id).update(looks={"felt": "felt-wine"}), "does not have it"),
    ],
)
def test_the_audit_finds_a_damaged_item(time, damage, finding):
    Member("Ana").buy("picture-fox")
    damage(Member("Bruno").user)
    assert any(finding in fault for fault in audit.faults())


def test_a_present_given_from_a_card_leads_back_to_the_page_behind_it(ana, bruno):
    table = start_game(ana, bruno).get_absolute_url()
    card = ana.client.get(
        "/players/Bruno/", headers={"HX-Request": "true", "HX-Current-URL": f"http://testserver{table}"}
    )
    choices = ana.client.get(Page(card.text).soup.select_one("a[href*='/give/']")["href"])
    present = Page(choices.text).soup.select_one("a[href*='trinket-roses']")["href"]
    assert ana.client.post(present, {"price": DESIGNS["trinket-roses"].first_price})["location"] == table
    assert Present.objects.count() == 1


@pytest.mark.parametrize("page", ["", "home", "https://example.com/", "//example.com/", "/\\example.com/"])
def test_a_present_never_leads_to_another_site(ana, bruno, page):
    price = {"price": DESIGNS["trinket-roses"].first_price}
    response = ana.client.post("/players/Bruno/give/trinket-roses/", price, query_params={"next": page})
    assert response["location"] == "/presents/"
