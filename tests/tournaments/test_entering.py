"""Players enter, find partners, check in and leave, and a director does it for them."""

import pytest
from django.test import Client

from accounts.models import User
from tests.accounts.inbox.conftest import post  # noqa: F401
from tests.support.post import give_address
from tests.support.reading import Page
from tests.support.tournaments import enter, finish_round, standings, start, tournament_of
from tournaments import selectors
from tournaments.display.board import ShownEntry


@pytest.fixture
def evening(dino):
    return tournament_of(dino, entry_size=2)


@pytest.fixture
def clubhouse(dino):
    return tournament_of(dino, entry_size=2, form="clubhouse")


def card(member, tournament):
    return member.read(tournament.get_absolute_url(), "#next-step")


def step(member, tournament, name, **data):
    return member.post(f"{tournament.get_absolute_url()}{name}/", **data)


def press(member, tournament, button):
    found = Page(member.client.get(tournament.get_absolute_url()).text).soup.select_one(f"#{button}")
    return member.post(found["formaction"], player=found.get("value", ""))


def entries(tournament):
    return [ShownEntry.of(entry).name for entry in selectors.entries_of(tournament)]


def link_of(member, tournament):
    return Page(member.client.get(tournament.get_absolute_url()).text).soup.select_one("#link")["value"]


def paste(director, tournament, text, **data):
    response = director.client.post(f"{tournament.get_absolute_url()}roster/", {"names": text, **data}, follow=True)
    page = Page(response.text)
    if response.status_code == 422:
        assert page.soup.textarea.text.strip() == text
    return page.text(".banner.success, .errorlist")


def test_a_partner_is_asked_and_accepts(evening, ana, bruno, carla):
    step(carla, evening, "enter", partner="Bruno")
    step(ana, evening, "enter", partner=" BRUNO ")
    assert card(ana, evening).startswith("Waiting for Bruno")
    assert entries(evening) == ["Carla", "Ana"]
    assert "Be my partner?" in bruno.read("/")
    press(bruno, evening, "decline")
    assert card(carla, evening).startswith("Find a partner")
    assert card(bruno, evening).startswith("Ana asks you to be their partner")
    press(bruno, evening, "accept")
    assert card(bruno, evening).startswith("You are entered You & Ana")
    assert step(carla, evening, "enter", partner="Bruno") == "Bruno is already entered with Ana."
    assert entries(evening) == ["Carla", "Ana & Bruno"]


def test_two_who_are_looking_and_ask_each_other_are_a_pair(evening, ana, bruno):
    for member in (ana, ana, bruno):
        step(member, evening, "enter")
    assert ana.read(evening.get_absolute_url(), "#looking") == "Bruno Ask Bruno"
    step(ana, evening, "enter", partner="Bruno")
    step(bruno, evening, "enter", partner="Ana")
    assert entries(evening) == ["Ana & Bruno"]
    step(ana, evening, "leave")
    assert card(bruno, evening).startswith("Find a partner")
    step(bruno, evening, "leave")
    assert entries(evening) == []


def test_nobody_is_made_a_partner_unasked_or_across_a_block(evening, ana, bruno, carla):
    step(ana, evening, "enter", partner="Bruno")
    asker = evening.players.get(user=ana.user).id
    step(ana, evening, "take-back")
    for member in (bruno, carla):
        assert "has been taken back" in step(member, evening, "accept", player=asker)
    carla.to(ana, "block")
    assert step(ana, evening, "enter", partner="Carla") == "Carla is not available."
    response = bruno.client.post(f"{evening.get_absolute_url()}enter/", {"partner": "Anna"})
    assert "No member is called “Anna”" in response.text
    assert Page(response.text).value("partner") == "Anna"
    assert entries(evening) == ["Ana"]


def test_a_newcomer_with_a_partners_link_types_only_a_name(evening, ana):
    step(ana, evening, "enter")
    link = link_of(ana, evening)
    phones = [Client(), Client()]
    pages = [Page(phone.get(link).text) for phone in phones]
    assert pages[0].text("#next-step h2") == "Ana asks you to be their partner"
    answers = []
    for phone, page, name in zip(phones, pages, ("Vovó", "Leo"), strict=True):
        sent = {"name": name, "key": page.value("key"), "partner_key": page.value("partner_key")}
        answers.append(Page(phone.post(f"{evening.get_absolute_url()}welcome/", sent, follow=True).text))
    assert answers[0].text("#next-step").startswith("You are entered You & Ana")
    assert answers[1].text(".banner.error") == "Ana is already entered with Vovó."
    assert not User.objects.filter(username="Leo").exists()
    assert "no longer looking for a partner" in Client().get(link).text


def test_a_member_follows_a_partners_link_and_no_other_key_works(evening, ana, bruno):
    step(ana, evening, "enter")
    link = link_of(ana, evening)
    assert "no longer entered" in step(bruno, evening, f"with/{'0' * 16}")
    assert ana.read(link, "#next-step h2") == "Find a partner"
    bruno.post(link)
    bruno.post(link)
    assert entries(evening) == ["Ana & Bruno"]


def test_check_in_decides_who_plays_as_the_page_has_said(dino, ana, bruno, carla):
    evening = tournament_of(dino, (ana, bruno), count=4)
    evening.players.filter(user__in=[ana.user, bruno.user]).update(is_checked_in=False)
    assert "plays only if all its players have checked in" in ana.read(evening.get_absolute_url())
    assert step(ana, evening, "check-in") == "Check-in is not open."
    step(dino, evening, "roster/open-check-in")
    press(ana, evening, "check-in")
    step(carla, evening, "enter")
    assert "You will play only if Bruno does too." in card(ana, evening)
    assert "Ready to play: 3 2 entries would be left out" in dino.read(f"{evening.get_absolute_url()}roster/")
    start(evening)
    assert card(ana, evening).startswith("You were left out")
    assert "Friday club night" not in ana.read("/")
    assert step(carla, evening, "leave") == "This tournament has already started."


def test_the_director_finds_a_new_partner_for_someone_whose_own_has_not_come(evening, dino, ana, bruno, carla):
    paste(dino, evening, "Ana e Bruno")
    step(dino, evening, "roster/open-check-in")
    press(ana, evening, "check-in")
    entry = evening.entries.get().id
    assert step(dino, evening, "roster/remove-absent", entry=entry) == "Removed: Bruno."
    paste(dino, evening, "Carla")
    first, second = (player.id for player in selectors.looking(evening))
    assert "Choose two" in step(dino, evening, "roster/pair-up", first=first, second=first)
    step(dino, evening, "roster/pair-up", first=first, second=second)
    assert card(carla, evening).startswith("You have checked in You & Ana")
    step(dino, evening, "roster/check-out", entry=entry)
    assert card(ana, evening).startswith("Are you here?")
    assert bruno.client.post(f"{evening.get_absolute_url()}roster/remove/", {"entry": entry}).status_code == 403


def test_a_clubhouse_takes_a_pasted_list_once(clubhouse, dino, ana):
    text = "Duplas de sexta:\n1. ana e Vovó Lia\n2. Leo / <b>Rui\n3. Eva\n4. Gil\n5. Ivo"
    assert paste(dino, clubhouse, text) == "5 entries added. Skipped as a title: “Duplas de sexta:”."
    assert (
        paste(dino, clubhouse, "Ana & vovo lia\nIvo & Bruno", names_only="on")
        == "1 entry added. 1 was already entered."
    )
    step(dino, clubhouse, "roster/pair-by-lot")
    assert sorted(map(len, (name.split(" & ") for name in entries(clubhouse)))) == [2, 2, 2, 2]
    assert selectors.entered_user_ids(clubhouse) == [ana.user.id]


def test_a_list_with_a_bad_line_enters_nobody_and_names_each_cause(evening, clubhouse, dino):
    paste(dino, clubhouse, "Eva & Gil")
    refusal = paste(dino, clubhouse, f"Leo & Rui\nIvo e Zoe e Teo\nLeo & Max\nEva & Noa\n{'x' * 41} & Lia")
    for cause in (
        "2: “Ivo e Zoe e Teo” reads as 3 names",
        "3: Leo is in the list twice",
        "4: Eva is already",
        "too long",
    ):
        assert cause in refusal
    assert entries(clubhouse) == ["Eva & Gil"]
    assert "Line 2 has more than 200 characters" in paste(dino, clubhouse, "Leo & Rui\n" + "Lia & Max, " * 20 + "Noa")
    assert "Line 1: No member is called “Zoe”" in paste(dino, evening, "Ana & Zoe")


def test_a_members_name_is_split_only_where_it_is_two_cells(clubhouse, dino):
    for name in ("Costa e Silva", "Eva Maria"):
        User.objects.create_user(name)
    paste(dino, clubhouse, "Costa e Silva\nEva\tMaria")
    assert entries(clubhouse) == ["Costa e Silva", "Eva & Maria"]


def test_the_largest_tournament_has_128_entries(dino, ana):
    singles = tournament_of(dino, form="clubhouse")
    assert paste(dino, singles, "\n".join(f"Player {number}" for number in range(128))).startswith("128 entries added")
    assert "at most 128 entries" in paste(dino, singles, "Eva")
    assert "at most 128 entries" in step(ana, singles, "enter")
    assert card(ana, singles).startswith("No places left")


def test_a_late_entry_takes_the_phantoms_place(dino, ana, bruno):
    evening = tournament_of(dino, count=3, entry_size=2)
    enter(evening, ana)
    rest = start(evening).fixtures.get(second=None)
    address = f"{evening.get_absolute_url()}late-entry/"
    for names, cause in (("Ana", "both partners"), (f"Ana & {rest.first.players.first()}", "already playing")):
        assert cause in dino.client.post(address, {"names": names, "reason": "Traffic"}).text
    for _press in range(2):
        assert dino.post(address, names="ana e bruno", reason="Traffic") == (
            f"Added to the first round, at table {rest.table}: Ana & Bruno."
        )
    rest.refresh_from_db()
    assert (rest.second.number, rest.is_over, evening.entries.count()) == (3, False, 4)
    assert {vp for _name, vp, _mp in standings(evening)} == {0}
    assert card(bruno, evening).startswith(f"{rest.table} Table {rest.table} You & Ana against {rest.first.name}")
    assert [line.reason for line in evening.log.filter(kind="late-entry")] == ["Traffic"]
    assert "Every table is full" in dino.read(address)
    finish_round(evening)
    assert "only be added during the first round" in dino.read(address)
    assert not start(evening).fixtures.filter(second=None).exists()


def test_notices_say_what_is_true_when_they_go(evening, dino, ana, bruno, post, time):  # noqa: F811
    def mail():
        time.run_for(minutes=11)
        return sorted(post.subjects())

    give_address(ana)
    give_address(bruno)
    step(ana, evening, "enter", partner="Bruno")
    step(ana, evening, "take-back")
    assert mail() == []
    step(ana, evening, "enter", partner="Bruno")
    assert mail() == ["Ana asks you to be their partner in Friday club night"]
    press(bruno, evening, "accept")
    assert mail() == ["You are entered in Friday club night with Bruno"]
    step(dino, evening, "roster/open-check-in")
    press(ana, evening, "check-in")
    assert mail() == ["Check in now for Friday club night"]
    for _press in range(2):
        assert step(dino, evening, "call-off", reason="Snow") == ""
    assert mail() == ["Friday club night has been called off"] * 2
    assert card(ana, evening).startswith("Called off")
    assert step(dino, evening, "enter") == "This tournament has been called off."
