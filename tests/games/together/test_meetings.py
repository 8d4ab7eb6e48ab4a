"""A time to meet, with its calendar file and its reminder."""

from datetime import UTC, datetime, timedelta

import pytest

from games.together.calendars import Event, file_of
from tests.accounts.inbox.steps import choose, live_in
from tests.games.together.steps import answer, game_of, mail_to, offer
from tests.support.reading import Page

DUE = "You are due at the table at"


def propose(member, day="2027-03-02", time="20:00"):
    """Returns the form's errors."""
    return Page(member.client.post(f"{member.url}meet/", {"day": day, "time": time}).text).text(".errorlist")


def page_of(member):
    return Page(member.client.get(f"{member.url}meet/").text)


def reminders(post):
    return sorted(mail["Subject"].split(f"{DUE} ")[1][:5] for mail in post.collect() if DUE in mail["Subject"])


def test_each_sees_the_time_in_their_own_zone_and_is_reminded_once_just_before(ana, bruno, post, time):
    live_in(ana, "America/Sao_Paulo")
    live_in(bruno, "Europe/Rome")
    choose(bruno, quiet_from=22, quiet_until=8)
    game_of(ana, bruno, clock="7d")
    assert propose(ana) == ""
    assert bruno.table().text(".table-offer p") == "Wednesday 3 March, 00:00"
    answer(bruno, "yes")
    assert offer(ana) == "Everyone can play at that time"
    time.run_for(minutes=5)
    assert all(DUE not in mail.get_content() for mail in post.collect())
    time.run_for(days=1, hours=10, minutes=39)
    assert reminders(post) == []
    time.run_for(minutes=1)
    assert reminders(post) == ["00:00", "20:00"]
    time.run_for(minutes=15)
    assert (reminders(post), offer(ana), page_of(ana).text(".arrangement")) == ([], "", "")


def test_home_lists_an_agreed_meeting_until_its_time(ana, bruno, carla, time):
    live_in(bruno, "Europe/Rome")
    game_of(ana, bruno)
    propose(ana, "2027-03-01")
    assert ana.read("/", ".meetings") == ""
    answer(bruno, "yes")
    assert [member.read("/", ".meetings") for member in (ana, bruno, carla)] == [
        "Monday 1 March, 20:00 You have agreed to play with Bruno.",
        "Monday 1 March, 21:00 You have agreed to play with Ana.",
        "",
    ]
    time.be_down_for(hours=9)
    assert ana.read("/", ".meetings") == ""


@pytest.mark.parametrize("change", ["backs out", "another time", "game over"])
def test_nobody_is_reminded_of_a_meeting_that_is_off(ana, bruno, post, time, change):
    game_of(ana, bruno)
    propose(ana, "2027-03-01")
    answer(bruno, "yes")
    if change == "backs out":
        answer(bruno, "no", page_of(bruno))
        assert offer(ana) == "Bruno cannot play at that time"
    elif change == "another time":
        propose(bruno)
        assert offer(ana) == "Bruno proposes a time to play"
    else:
        bruno.resign()
    time.run_for(hours=7, minutes=45)
    assert reminders(post) == []


def test_a_meeting_goes_on_without_a_player_who_leaves(club, post, time):
    ana, bruno, carla, dino = club
    game_of(*club)
    propose(ana, "2027-03-01")
    answer(bruno, "yes")
    answer(carla, "yes")
    dino.resign()
    assert offer(ana) == "Everyone can play at that time"
    time.run_for(minutes=5)
    post.collect()
    carla.resign()
    time.run_for(hours=7, minutes=40)
    assert reminders(post) == ["20:00", "20:00"]


def test_a_time_that_cannot_be_is_refused_with_its_cause(ana, bruno, post, time):
    live_in(ana, "Europe/Rome")
    game = game_of(ana, bruno)
    assert propose(ana, "2027-03-01", "12:30") == "That time has passed. Choose a later one."
    assert propose(ana, "2027-02-28") == "That day has passed, or is too far off. Choose another."
    assert propose(ana, "2027-03-28", "02:30") == "The clocks change at that hour. Choose another time."
    time.run_for(minutes=1)
    assert (game.proposals.exists(), mail_to(post, bruno)) == (False, [])


def test_a_live_game_and_a_game_with_only_computers_have_no_meetings(ana, bruno):
    for company, clock in ((bruno, "live"), (None, "3d")):
        game = game_of(ana, company, clock=clock)
        propose(ana)
        assert ("A time to meet" in ana.table().text(".menu"), game.proposals.exists()) == (False, False)


def test_the_calendar_file_has_the_time_the_company_the_link_and_an_alarm(club):
    ana = club[0]
    live_in(ana, "America/Sao_Paulo")
    game = game_of(*club)
    propose(ana)
    response = ana.client.get(page_of(ana).soup.select_one(".arrangement a")["href"])
    assert response["Content-Type"] == "text/calendar; charset=utf-8"
    assert set(response.text.replace("\r\n ", "").split("\r\n")) >= {
        f"UID:{game.id}",
        "DTSTART:20270302T230000Z",
        r"SUMMARY:Buraco with Bruno\, Carla and Dino",
        f"URL:http://testserver{ana.url}",
        "TRIGGER:-PT15M",
    }


def test_a_title_stays_text_and_is_folded_between_characters():
    now = datetime(2027, 3, 1, tzinfo=UTC)
    title = "ã" * 60 + ";\\\r\nEND:VEVENT"
    text = file_of(Event(uid="1", sequence=1, made_at=now, starts_at=now, title=title, url="/", alarm=timedelta()))
    assert max(len(line.encode()) for line in text.split("\r\n")) <= 75
    assert "SUMMARY:" + "ã" * 60 + r"\;\\ END:VEVENT" in text.replace("\r\n ", "").split("\r\n")
