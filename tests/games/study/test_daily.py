from django.test import Client

from games.models import Attempt, Game
from games.store import StoredGame
from tests.support.client_player import ClientPlayer
from tests.support.members import win
from tests.support.reading import Page


def attempt(member, path="/daily/"):
    member.url = member.client.post(path)["location"]
    return member.game


def board(member, query=""):
    return member.read(f"/daily/{query}", ".ranking tbody")


def test_everyone_gets_the_same_deal_once(ana, bruno):
    first, second = attempt(ana), attempt(bruno)
    assert StoredGame.read(first.id).deal.state == StoredGame.read(second.id).deal.state
    ana.resign()
    assert (attempt(ana), Game.objects.count()) == (first, 2)
    assert "has no place" in ana.read("/daily/")


def test_the_mode_and_the_deck_change_every_day(ana, time):
    games = []
    for _day in range(7):
        games.append(attempt(ana))
        time.be_down_for(days=1)
    assert len({game.mode for game in games}) == len({game.commitment for game in games}) == 7


def test_it_has_no_hints(ana):
    attempt(ana)
    assert not Page(ana.client.post(ana.url, {"tool": "hint"}, follow=True).text).soup.select("#hint, .advice")


def test_all_that_would_spoil_it_is_sealed_until_the_day_is_over(ana, time):
    game = attempt(ana)
    ana.resign()
    secret = game.pledge.shuffle(1).secret

    def ways_in():
        pages = [
            ana.client.get(f"{ana.url}{path}").status_code != 404
            for path in ("record.json", "deals/1/", "deals/1/replay/")
        ]
        buttons = [ana.client.post(f"{ana.url}deals/1/{path}/").status_code != 404 for path in ("again", "review")]
        texts = [secret in ana.client.get(path).text for path in (f"{ana.url}shuffle/", "/settings/export/")]
        return {*pages, *buttons, *texts}

    time.be_down_for(hours=11, minutes=59)
    assert ways_in() == {False}
    time.be_down_for(minutes=1)
    assert ways_in() == {True}


def test_a_guest_plays_only_a_day_that_is_over_and_for_no_place(ana, time):
    original, guest = attempt(ana), ClientPlayer(Client())
    guest.start()
    assert guest.client.post("/daily/")["location"].startswith("/accounts/signup/")
    assert guest.client.post("/daily/2027-03-01/")["location"] == "/daily/"
    assert guest.client.post("/daily/2027-03-02/").status_code == 404
    time.be_down_for(days=1)
    late = attempt(guest, "/daily/2027-03-01/")
    assert late.deals.get().deck == original.deals.get().deck
    win(late, guest)
    win(original, ana)
    assert not Attempt.objects.exclude(margin=None).exists()


def test_the_leaderboard_is_for_everyone_or_for_friends(ana, bruno, carla):
    for member in (ana, bruno, carla):
        win(attempt(member), member)
    Attempt.objects.filter(user=carla.user).update(margin=-20)
    margin = ana.game.scores[0] - ana.game.scores[1]
    assert board(carla) == f"1 Ana +{margin} 1 Bruno +{margin} 3 Carla −20"
    assert "You are number 3 of 3" in carla.read("/daily/")
    carla.befriend(bruno)
    assert board(carla, "?among=friends") == f"1 Bruno +{margin} 2 Carla −20"
    assert ana.read("/daily/", "#share") == f"Buraco · Daily deal · 1 Mar 2027 🏆 +{margin} http://testserver/daily/"


def test_a_streak_lasts_until_a_day_is_missed(ana, time):
    streaks = []
    for plays in (True, True, False, False, True):
        if plays:
            win(attempt(ana), ana)
        streaks.append(ana.read("/daily/", ".daily .pill"))
        time.be_down_for(days=1)
    assert streaks == ["", "2 days in a row", "2 days in a row", "", ""]


def test_a_streak_is_shared(ana, time):
    win(attempt(ana), ana)
    time.be_down_for(days=1)
    win(attempt(ana), ana)
    assert "· 🔥 2 days in a row" in ana.read("/daily/", "#share")


def test_the_result_names_the_daily_deal_and_the_lead_that_is_ranked(ana, bruno):
    win(attempt(ana), ana)
    assert ana.read(ana.url, ".occasion") == "Daily deal · 1 Mar"
    assert ana.read(ana.url, ".daily-lead b") == f"+{Attempt.objects.get().margin}"
    attempt(bruno)
    bruno.resign()
    assert (bruno.read(bruno.url, ".occasion"), bruno.read(bruno.url, ".daily-lead")) == ("Daily deal · 1 Mar", "")


def test_everyone_plays_the_robot_that_the_days_pages_show(ana, bruno, time):
    def robots_on(*paths):
        pages = [Page(member.client.get(path or member.url).text) for member in (ana, bruno) for path in paths]
        return {image["src"] for page in pages for image in page.soup.select("img[src*='/robot-']")}

    attempt(ana)
    attempt(bruno)
    (robot,) = robots_on("/daily/", "/club/", None)
    time.be_down_for(days=1)
    assert robots_on("/daily/2027-03-01/", None) == {robot} != robots_on("/daily/")


def test_home_names_it_with_its_deadline_and_carry_on_resumes_it_across_midnight(ana, time):
    game = attempt(ana)
    assert "Daily deal · 1 Mar" in (tile := ana.read("/", ".tile"))
    assert "Carry on · 12 hours left" in tile
    assert "counts if you finish it by Tuesday 2 March, 00:00" in ana.read(f"{ana.url}resign/")
    carry_on = Page(ana.client.get("/daily/").text).soup.select_one(".daily .go")
    assert carry_on.text.strip() == "Carry on"

    time.be_down_for(hours=12)
    assert ana.client.get(carry_on["href"]).request["PATH_INFO"] == game.get_absolute_url()
    assert Game.objects.count() == 1
    assert "Now only practice" in ana.read("/", ".tile")
    assert "Carry on with the deal of 1 Mar, as practice" in ana.read("/daily/")
    assert "will wait for you" in ana.read(f"{ana.url}resign/")
