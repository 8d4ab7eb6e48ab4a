"""An evening with real cards, from a table's QR code to the printout."""

import json

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.qr_codes import scan

CREATE = """
from accounts.models import User
from tests.support.tournaments import tournament_of
pairs = [("Ana", "Bia"), ("Leo", "Rui"), ("Eva", "Gil"), ("João", "Zoë")]
terms = dict(form="clubhouse", mode="burraco", deals=2, systems=["mitchell", "danish"])
print(tournament_of(User.objects.named({director!r}), *pairs, **terms).get_absolute_url())
"""


def enter_deal(phone, *sides):
    """Each side is its base and its card points. The first side closed."""
    for panel, figures in zip(phone.page.locator("[data-side]").all(), sides, strict=True):
        for box, figure in zip(panel.locator(".figure").all(), figures, strict=True):
            box.get_by_role("textbox").fill(str(abs(figure)))
            box.get_by_label("minus").set_checked(figure < 0)
    phone.page.get_by_label("Closed").first.check()
    phone.page.get_by_role("radio").first.check()


def start_round(director, address, number):
    director.page.goto(f"{address}desk/")
    director.click(f"Start round {number}")
    director.page.wait_for_load_state()


def type_in(director, table, *totals):
    expect(director.page.locator("#keys")).to_be_visible()
    director.page.wait_for_load_state()
    with director.page.expect_navigation():
        director.page.keyboard.type("".join(f"{figure}\n" for figure in (table, *totals)))
    expect(director.page.locator(".banner.success")).to_contain_text(f"Table {table} saved")


def test_a_clubhouse_evening_from_qr_code_to_printout(visit, site, tmp_path):
    director, hall = visit().sign_up("Dora"), visit()
    ours, theirs = visit(viewport=PHONE), visit(viewport=PHONE)
    address = site.python(CREATE.format(director=director.name))
    director.page.goto(f"{address}codes/")
    code = scan(director.page.get_by_role("img", name="Table 1"))
    hall.page.goto(f"{address}projector/")
    start_round(director, address, 1)
    winners = hall.page.locator(".seating bdi").first.inner_text()

    ours.page.goto(code)
    theirs.page.goto(code)
    enter_deal(ours, (300, 147), (-100, 10))
    ours.click("Send")
    expect(ours.page.locator(".errorlist")).to_contain_text("multiples of 5")
    found = ours.faults()
    ours.page.get_by_label("Card points").first.fill("145")
    expect(ours.page.locator("output")).to_have_text(["= 445", "= −90"])
    # A tap on the same spot, within a second of the last, would be dropped as a double tap.
    ours.page.get_by_role("button", name="Send").press("Enter")
    expect(theirs.page.locator("#claim .won")).to_have_text("Deal 1 445 −90", use_inner_text=True)
    theirs.click("Yes, that is right")

    expect(ours.page.locator("#deal h2")).to_have_text("Deal 2 of 2")
    enter_deal(ours, (400, 200), (0, -35))
    ours.click("Send")
    expect(ours.page.locator("#claim")).to_contain_text("Pass them this phone")
    found += ours.faults()
    ours.click("Yes, that is right")
    expect(theirs.page.locator("tfoot .won")).to_have_text("Victory points 20 0", use_inner_text=True)

    director.page.goto(f"{address}paper/")
    type_in(director, 2, "1.020", 900)
    expect(hall.page.locator(".standings .tally")).to_have_text(["20", "11", "9", "0"])
    start_round(director, address, 2)
    director.page.goto(f"{address}paper/")
    found += director.faults()
    type_in(director, 2, 500, 500)
    type_in(director, 1, 700, -50)
    expect(hall.page.locator(".prize-giving h2")).to_have_text(f"{winners} win!")

    ours.page.goto(code)
    ours.click("See the standings")
    found += ours.faults()
    ours.click("Print the results")
    with ours.page.expect_download() as download:
        ours.page.locator(".tools").get_by_role("link", name="Results file").click()
    download.value.save_as(tmp_path / "results.json")
    scored = json.loads(site.run("standings", str(tmp_path / "results.json"), "--json").stdout)
    assert [row["vp"] for row in scored["standings"]] == [38, 19, 13, 10]
    ours.page.emulate_media(media="print")
    expect(ours.page.locator(".masthead")).to_be_hidden()
    expect(ours.page.locator("#standings bdi").first).to_have_text(winners)
    expect(ours.page.locator("#standings b")).to_have_text(["38", "19", "13", "10"])
    assert found == []
