"""When the mail server, or the site itself, fails."""

import pytest
from django.utils import timezone

from accounts.inbox import account_mail
from accounts.inbox.models import Letter, Notice
from accounts.inbox.selectors import failed_mail
from games.clocks.services import outages
from tests.accounts.inbox.steps import YOUR_TURN, take_turn, waiting_game
from tests.support.post import give_address


def keep_trying(time, post, minutes):
    subjects = []
    for _minute in range(minutes):
        time.run_for(minutes=1)
        subjects += post.subjects()
    return subjects


def test_afterwards_only_what_is_still_true_goes_out(ana, bruno, carla, time, post):
    post.stop()
    waiting_game(ana, bruno)
    waiting_game(ana, carla)
    keep_trying(time, post, 10)
    take_turn(ana)
    post.start()
    assert keep_trying(time, post, 31) == [YOUR_TURN]


def test_notices_from_different_moments_of_an_outage_make_one_message(ana, bruno, carla, time, post):
    post.stop()
    waiting_game(ana, bruno)
    keep_trying(time, post, 21)
    waiting_game(ana, carla)
    keep_trying(time, post, 6)
    post.start()
    assert keep_trying(time, post, 31) == [f"{YOUR_TURN}, and 1 more piece of news"]


@pytest.mark.parametrize(
    ("command", "reply", "is_retried"),
    [
        ("RCPT", "550 No such mailbox", False),
        ("RCPT", "550 5.1.1 <sender@example.org>: Recipient address rejected: User unknown in relay table", False),
        ("RCPT", "550 Requested action not taken: mailbox unavailable", False),
        ("RCPT", "552 5.2.2 Mailbox full", False),
        ("DATA", "550 5.1.1 No such user", False),
        ("RCPT", "553 5.7.1 <buraco@example.org>: Sender address rejected: not owned by user", True),
        ("RCPT", "550 5.1.1 <buraco@example.org>: Sender address rejected: User unknown", True),
        ("RCPT", "554 5.7.1 <ana@example.org>: Relay access denied", True),
        ("RCPT", "550 Mailbox unavailable: authenticate first", True),
        ("RCPT", "550 5.4.5 Daily user sending limit exceeded", True),
        ("DATA", "550 5.4.5 Daily user sending limit exceeded", True),
        ("DATA", "554 5.2.2 Mailbox full; STOREDRV.Submission.Exception", True),
        ("DATA", "554 Looks like spam", True),
        ("RCPT", "450 Greylisted", True),
        ("DATA", "451 Try later", True),
        ("RCPT", "530 Authentication required", True),
        ("MAIL", "553 Not your address", True),
    ],
)
def test_only_a_refusal_that_may_pass_is_retried(ana, bruno, time, post, command, reply, is_retried):
    post.refusals[command] = reply
    waiting_game(ana, bruno)
    time.run_for(minutes=5)
    account_mail.enqueue(ana.address, "A letter", "", timezone.now())
    assert post.collect() == []
    assert failed_mail().reason == (reply if is_retried else "")
    post.refusals.clear()
    time.run_for(minutes=1)
    assert post.subjects() == (["A letter", YOUR_TURN] if is_retried else [])
    assert not Letter.objects.exists()
    assert not Notice.objects.exists()


def test_a_failing_server_is_tried_once_a_run_and_push_goes_on(ana, bruno, carla, time, post, push_service):
    give_address(carla)
    phone = push_service.subscribe(carla)
    waiting_game(ana, bruno)
    waiting_game(carla, bruno)
    post.refusals["MAIL"] = "421 Closing down"
    time.run_for(minutes=5)
    assert (len(phone.collect()), post.calls) == (1, 1)
    post.refusals.clear()
    assert keep_trying(time, post, 1) == [YOUR_TURN, YOUR_TURN]


def test_a_letter_outlasts_a_daily_limit(time, post):
    post.refusals["DATA"] = "550 5.4.5 Daily user sending limit exceeded"
    account_mail.enqueue("ana@example.org", "A letter", "", timezone.now())
    assert post.collect() == []
    time.be_down_for(hours=25)
    post.refusals.clear()
    assert post.subjects() == ["A letter"]


def test_a_letter_is_given_up_after_two_days(time, post):
    account_mail.enqueue("ana@example.org", "A letter", "", timezone.now())
    time.be_down_for(days=2, seconds=1)
    assert post.collect() == []
    assert not Letter.objects.exists()


def test_a_site_that_has_just_woken_names_no_deadline_in_the_past(ana, bruno, time, post):
    waiting_game(ana, bruno)
    time.be_down_for(days=7)
    assert post.collect() == []
    outages.note_running(timezone.now())
    time.run_for(minutes=1)
    [mail] = post.collect()
    assert "Play by Thursday 11 March, 12:00 UTC." in mail.get_content()
