from tests.accounts.inbox.steps import RUNNING_OUT, YOUR_TURN, choose, live_in, take_turn, waiting_game


def test_one_mail_a_day_lists_what_is_still_waiting(ana, bruno, carla, time, post):
    choose(ana, digest_hour=0)
    waiting_game(ana, bruno, clock="7d")
    time.run_for(hours=3)
    waiting_game(ana, carla, clock="7d")
    time.run_for(hours=9, seconds=-1)
    assert post.collect() == []
    time.run_for(seconds=1)
    assert post.subjects() == [f"{YOUR_TURN}, and 1 more piece of news"]
    take_turn(ana)
    time.run_for(hours=23)
    assert post.collect() == []
    time.run_for(hours=1)
    assert post.subjects() == [YOUR_TURN]


def test_reminders_and_push_do_not_wait_for_it(ana, bruno, time, post, push_service):
    phone = push_service.subscribe(ana)
    choose(ana, digest_hour=11)
    waiting_game(ana, bruno, clock="1d")
    time.run_for(minutes=5)
    assert (post.subjects(), len(phone.collect())) == ([], 1)
    time.run_for(hours=20)
    assert post.subjects() == [RUNNING_OUT]


def test_it_keeps_its_hour_when_the_clocks_change(ana, bruno, time, post):
    live_in(ana, "America/New_York")
    choose(ana, digest_hour=8)
    time.run_for(days=12)  # 07:00 on the day before.
    waiting_game(ana, bruno)
    for hours in (1, 23):
        time.run_for(hours=hours, seconds=-1)
        assert post.collect() == []
        time.run_for(seconds=1)
        assert post.subjects() == [YOUR_TURN]


def test_switching_it_off_releases_what_it_held(ana, bruno, time, post):
    choose(ana, digest_hour=8)
    waiting_game(ana, bruno)
    time.run_for(hours=1)
    assert post.collect() == []
    choose(ana)
    assert post.subjects() == [YOUR_TURN]
