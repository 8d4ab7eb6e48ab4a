"""What is sent about a game, and when."""

from dataclasses import replace

from accounts.inbox.kinds import all_kinds
from accounts.inbox.models import Notice
from tests.accounts.inbox.steps import RUNNING_OUT, YOUR_TURN, choose, live_in, take_turn, waiting_game
from tests.support.members import win
from tests.support.post import links_in


def test_a_turn_is_told_after_five_minutes_and_once(ana, bruno, time, post):
    live_in(ana, "America/Sao_Paulo")
    waiting_game(ana, bruno)
    time.run_for(minutes=5, seconds=-1)
    assert post.collect() == []
    time.run_for(seconds=1)
    [mail] = post.collect()
    assert (mail["Subject"], mail.recipients) == (f"Buraco: {YOUR_TURN}", [ana.address])
    assert "Play by Thursday 4 March, 09:00 -03." in mail.get_content()
    assert links_in(mail)[0] == f"http://testserver{ana.url}"
    assert post.collect() == []
    time.run_for(days=1)
    assert post.collect() == []
    assert not Notice.objects.exists()


def test_someone_who_has_moved_is_not_told(ana, bruno, time, post):
    waiting_game(ana, bruno)
    take_turn(ana)
    time.run_for(minutes=5)
    assert post.collect() == []


def test_a_new_turn_gets_its_own_five_minutes(ana, bruno, time, post):
    waiting_game(ana, bruno)
    time.run_for(minutes=4)
    take_turn(ana)
    take_turn(bruno)
    time.run_for(minutes=1)
    assert post.collect() == []
    time.run_for(minutes=4)
    assert post.subjects() == [YOUR_TURN]


def test_an_open_page_or_half_a_turn_does_not_swallow_the_notice(ana, bruno, time, post):
    waiting_game(ana, bruno)
    ana.press("draw")
    for _minute in range(5):
        time.run_for(minutes=1)
        for path in ("/", ana.url):
            assert ana.client.get(path, headers={"HX-Request": "true"}).status_code == 200
    assert post.subjects() == [YOUR_TURN]


def test_the_reminder_comes_at_four_fifths_of_the_clock_and_then_the_miss(ana, bruno, time, post):
    waiting_game(ana, bruno, clock="1d")
    time.run_for(hours=19, minutes=11)
    assert post.subjects() == [YOUR_TURN]
    time.run_for(minutes=1)
    assert post.subjects() == [RUNNING_OUT]
    time.run_for(hours=5)
    [mail] = post.collect()
    assert mail["Subject"] == "Buraco: You missed a turn against Bruno"
    assert "If you miss 2 more turns, you forfeit the game." in mail.get_content()


def test_several_games_make_one_message_that_leads_with_the_urgent_one(ana, bruno, carla, time, post):
    games = [waiting_game(ana, carla), waiting_game(ana, carla), waiting_game(ana, bruno, clock="1d")]
    time.run_for(hours=20)
    [mail] = post.collect()
    assert mail["Subject"] == f"Buraco: {RUNNING_OUT}, and 2 more pieces of news"
    assert links_in(mail)[:-2] == [f"http://testserver{games[index].get_absolute_url()}" for index in (2, 0, 1)]


def test_a_turn_that_is_not_yet_due_goes_along(ana, bruno, carla, time, post):
    waiting_game(ana, bruno)
    time.run_for(minutes=3)
    waiting_game(ana, carla)
    time.run_for(minutes=2)
    assert post.subjects() == [f"{YOUR_TURN}, and 1 more piece of news"]
    time.run_for(minutes=5)
    assert post.collect() == []


def test_the_end_is_told_to_whoever_did_not_bring_it_about(ana, bruno, time, post):
    win(waiting_game(ana, bruno), ana)
    win(waiting_game(ana, bruno), bruno, seat=1)
    time.run_for(minutes=5)
    [mail] = post.collect()
    assert mail["Subject"] == "Buraco: Your game against Bruno is over"
    assert "You lost. You are down 6,000 coins." in mail.get_content()


def test_each_event_and_channel_has_its_own_switch(ana, bruno, time, post, push_service):
    phone = push_service.subscribe(ana)
    choose(ana, off=["your-turn/mail", "reminder/push"])
    waiting_game(ana, bruno, clock="1d")
    time.run_for(minutes=5)
    assert (post.subjects(), [message["title"] for message in phone.collect()]) == ([], [YOUR_TURN])
    time.run_for(hours=20)
    assert (post.subjects(), phone.collect()) == ([RUNNING_OUT], [])


def test_a_vacation_holds_notices_until_the_return(ana, bruno, time, post):
    ana.client.post("/settings/vacation/", {"days": 5})
    waiting_game(ana, bruno)
    time.run_for(days=2)
    assert post.collect() == []
    ana.client.post("/settings/vacation/", {"end": ""})
    [mail] = post.collect()
    assert "Play by Saturday 6 March, 12:00 UTC." in mail.get_content()


def test_a_notice_that_raises_does_not_hold_up_the_others(ana, bruno, carla, time, post, monkeypatch, caplog):
    waiting_game(ana, carla)
    carla.resign()
    waiting_game(ana, bruno)
    time.run_for(minutes=5)
    with monkeypatch.context() as patch:
        patch.setitem(all_kinds(), "game-over", replace(all_kinds()["game-over"], describe=lambda notice: 1 / 0))
        assert post.subjects() == [YOUR_TURN]
    assert "could not be put into words" in caplog.text
    caplog.clear()
    time.run_for(minutes=1)
    assert post.subjects() == ["Your game against Carla is over"]
