"""Adding members from a list, and their cards."""

import re

import pytest
import zxingcpp
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from accounts.models import User
from accounts.wallet.selectors import balance_of
from moderation.enrolment import lists
from moderation.models import Action, Controls
from tests.support.members import Member, Moderator
from tests.support.reading import Page

ADD, CARDS = "/admin/members/add/", "/admin/members/cards/"
THREE = ["José Lima", "Inês Sant'Ana", "Niccolò Muñoz"]


def names_in(text):
    members = lists.read(text)
    rows = [row for row in members.rows if not members.is_heading_or_total(row)]
    return [members.name_in(row, members.likely_columns()) for row in rows]


def preview(moderator, text="", **more):
    return Page(moderator.client.post(ADD, {"text": text} | more).text)


def fates(page):
    return [" ".join(each.text.split()) for each in page.soup.select(".fates span")]


def confirm(moderator, page, **changes):
    """Press Add, sending what a browser would."""
    answers = {
        "text": page.soup.textarea.text.removeprefix("\n"),
        "layout": page.value("layout"),
        "columns": [box["value"] for box in page.soup.select("[name=columns][checked]")],
        "add": page.soup.select_one("[name=add]")["value"],
    }
    return moderator.client.post(ADD, answers | changes, follow=True)


def cards_on(response):
    return {card.h2.text: card.footer.text.strip() for card in Page(response.text).soup.select(".member-card")}


def scan(svg):
    """What a camera reads in a QR code's squares."""
    size = int(svg["viewbox"].split()[-1])
    picture = Image.new("L", (size, size), "white")
    for x, y in re.findall(r"M(\d+) (\d+)", svg.path["d"]):
        picture.putpixel((int(x), int(y)), 0)
    return zxingcpp.read_barcode(picture.resize((4 * size, 4 * size), Image.Resampling.NEAREST)).text


def claim(link):
    """The name of whoever the link signs in, if it does."""
    phone = Client()
    phone.post("/in/", {"link": link})
    user = User.objects.filter(id=phone.session.get("_auth_user_id")).first()
    return user and user.username


@pytest.mark.parametrize(
    "text",
    [
        "José Lima\r\n\r\n  Inês  Sant´Ana \rNiccolò\xa0Muñoz\n",
        "José Lima;Sócio\nInês Sant'Ana;Tesoureira\nNiccolò Muñoz;Sócio",
        "Members\nNo.,Player\n1,José Lima\n2,Inês Sant'Ana\n3,Niccolò Muñoz",
        '"José Lima" <j@example.org>, "Inês Sant’Ana" , "Niccolò Muñoz" ',
        "José Lima, Inês Sant’Ana, Niccolò Muñoz",
        "José Lima - j@example.org\nInês Sant'Ana (11) 91234-5678\nNiccolò Muñoz: +39 333 123 4567",
        "José Lima j@example.org\nInês Sant'Ana – i@example.org\nNiccolò Muñoz n@example.org",
        "1. José Lima\n2) Inês Sant'Ana\n• Niccolò Muñoz",
        "José Lima <j@example.org>; Inês Sant'Ana <i@example.org>; Niccolò Muñoz <n@example.org>",
        "1\tj@example.org\tJosé Lima\n2\t\tInês Sant'Ana\n3\tn@example.org\tNiccolò Muñoz",
        "sep=;\nSócios;;\n;;\nCidade;NOME;Cota\nRio;José Lima;1,5\nRio;Inês Sant'Ana;2,5\n;Niccolò Muñoz\nTotal;;4",
        '\ufeff"Cognome","Nome"\nLima,José\nSant\'Ana,Inês\nCognome,Nome\nMuñoz,Niccolò',
        'Full name,Nickname,Notes\nJ,José Lima,"a,\nb"\nI,Inês Sant\'Ana,\nN,Niccolò Muñoz,',
    ],
)
def test_lists_as_people_write_them(text):
    assert names_in(text) == THREE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("names", [THREE, ["Inês"], ["Zé", "Conceição"]])
def test_files_as_spreadsheets_save_them(encoding, names):
    assert names_in(lists.decode("\r\n".join(names).encode(encoding))) == names


def test_the_preview_explains_each_row_and_adds_nobody(mira):
    Member("José")
    page = preview(mira, "Our club\nName;Phone\nEva;1\njose;2\n\nÉVA;3\n;4\nAdmin;5\n<b>Gil</b>;6\n" + "x" * 25)
    assert fates(page) == [
        "Our club Line 1. Skipped: it is above the headings.",
        "Name, Phone Line 2. Skipped: the headings.",
        "Eva Line 3. Will be added.",
        "jose Line 4. José already has an account. If this is someone else, add a surname.",
        "ÉVA Line 6. Line 3 already has Eva. If this is someone else, add a surname.",
        "4 Line 7. This row has no name.",
        "Admin Line 8. The site uses that name itself. Please choose another.",
        "<b>Gil</b> Line 9. A name begins with a letter or a digit, and may also have spaces and . - _ ' in it.",
        f"{'x' * 25} Line 10. A name has 2 to 24 characters.",
    ]
    assert page.text("#tally") == "1 member to add. 6 rows are left out, unless you change them below."
    assert User.objects.count() == 2


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"PK\x03\x04\x14\x00", "Save it as CSV"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not text"),
        (b"Name,City\n\n", "no names"),
        (b"Number,E-mail\n1,eva@example.org", "no names"),
        (b'Eva\n"Gil\nIvo', "Line 2 has a quotation mark"),
        (b"Ana\n" * 301, "at most 300 rows, and this one has 301"),
        (b"a" * 80_001, "at most 80 KB"),
    ],
    ids=["workbook", "picture", "headings", "addresses", "quote", "long", "large"],
)
def test_a_file_that_cannot_be_used_says_why(mira, data, complaint):
    assert complaint in preview(mira, file=SimpleUploadedFile("club.csv", data)).text(".errorlist")


@pytest.mark.parametrize("twin", ["ELLA D'OR", "Élla Dor", "EIla D'Or", "\u0415lla D'Or"])
def test_a_list_cannot_hold_two_names_that_the_site_would_confuse(mira, twin):
    assert "Line 1 already has" in fates(preview(mira, f"Ella D'Or\n{twin}"))[1]


def test_the_columns_of_the_name_can_be_chosen(mira):
    text = "Eva,Lima,Rio\nGil,Reis,Rio"
    page = preview(mira, text)
    page = preview(mira, text, layout=page.value("layout"), columns=[0, 1])
    assert list(cards_on(confirm(mira, page))) == ["Eva Lima", "Gil Reis"]


def test_only_those_who_were_shown_are_added_and_only_once(mira):
    page = preview(mira, "Eva\nGil")
    assert "the preview has changed" in confirm(mira, page, text="Eva\nGil\nIvo").text
    assert User.objects.count() == 1
    confirm(mira, page)
    assert "Eva already has an account" in confirm(mira, page).text
    assert Action.objects.filter(kind="add").count() == 2
    assert "1 Players this week" in mira.read("/admin/", ".figures")


def test_a_cards_code_leads_where_a_phone_can_go(mira, settings):
    mira.client.defaults["HTTP_HOST"] = "127.0.0.1:8000"
    sheet = confirm(mira, preview(mira, "Eva"))
    assert "which a phone cannot open" in sheet.text
    settings.NETWORK_URL = "http://192.0.2.7:8000"
    sheet = mira.client.get(sheet.request["PATH_INFO"])
    assert "which a phone cannot open" not in sheet.text
    link = scan(Page(sheet.text).soup.select_one(".member-card svg"))
    assert link == cards_on(sheet)["Eva"]
    assert link.startswith("http://192.0.2.7:8000/in/#")


def test_a_card_claims_its_account_once_even_where_sign_up_is_closed(mira):
    Controls.objects.create(id=1, signup="closed")
    file = SimpleUploadedFile("club.csv", "Nome;Cota\r\nJosé;1\r\nInês;2\r\n".encode("cp1252"))
    sheet = confirm(mira, preview(mira, file=file))
    cards, address = cards_on(sheet), sheet.request["PATH_INFO"]
    assert cards_on(mira.client.get(address)) == cards
    assert cards_on(Moderator("Other").client.get(address, follow=True)) == {}
    assert [claim(cards["José"]), claim(cards["José"])] == ["José", None]
    assert tuple(balance_of(User.objects.get(username="José"))) == (100_000, 0)
    assert list(cards_on(mira.client.get(address))) == ["Inês"]


def test_a_lost_card_is_replaced_but_a_claimed_account_gets_none(mira, ana):
    old = cards_on(confirm(mira, preview(mira, "Eva\nGil\nIvo")))
    claim(old["Gil"])
    ticked = User.objects.exclude(username="Ivo").values_list("id", flat=True)
    new = cards_on(mira.client.post(CARDS, {"members": list(ticked)}, follow=True))
    assert list(new) == ["Eva"]
    assert [claim(old["Eva"]), claim(new["Eva"]), claim(old["Ivo"])] == [None, "Eva", "Ivo"]
    assert "No card is waiting" in mira.read(CARDS, ".desk")


def test_a_card_that_has_expired_is_listed_and_can_be_replaced(mira, time):
    old = cards_on(confirm(mira, preview(mira, "Eva")))
    time.be_down_for(days=91)
    assert mira.read(CARDS, ".entries") == "Eva The card no longer works."
    new = cards_on(mira.client.post(CARDS, {"all": ""}, follow=True))
    assert [claim(old["Eva"]), claim(new["Eva"])] == [None, "Eva"]
