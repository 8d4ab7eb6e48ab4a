"""When a mail server or a push service is slow."""

import pytest
from django.utils import timezone

from accounts.inbox import account_mail, dispatcher, push
from accounts.inbox.models import Letter, Notice
from accounts.inbox.selectors import failed_mail
from tests.accounts.inbox.steps import waiting_game
from tests.support.post import PushService, deliver, give_address
from tests.support.servers import PATIENCE, eventually


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(push, "_TIMEOUT_SECONDS", 2 * PATIENCE)  # Nothing here may get through by a timeout.
    return dispatcher.Dispatcher(mail_head_start=0)


def work_until(worker, check):
    eventually(lambda: (worker.step(), check())[1], "the dispatcher")


def finish(worker):
    eventually(lambda: not worker.step(), "the dispatcher to finish")


def test_one_persons_slow_mail_holds_up_no_other_and_is_sent_once(ana, bruno, carla, time, post, worker):
    others = give_address(carla)
    post.slow_for = {ana.address}
    account_mail.enqueue(ana.address, "A letter", "", timezone.now())
    waiting_game(ana, bruno)
    waiting_game(carla, bruno)
    time.run_for(minutes=5)
    work_until(worker, lambda: len(post.received) == 3 and not carla.user.notices.exists())

    for _turn in range(12):  # Four minutes, in which a second process looks too.
        time.run_for(seconds=20)
        worker.look_again()
        assert worker.step()
        deliver()
    assert failed_mail().number == 0
    post.slow_for.clear()
    finish(worker)
    assert sorted(mail.recipients[0] for mail in post.received) == sorted([ana.address, ana.address, others])
    assert (Letter.objects.exists(), Notice.objects.exists()) == (False, False)


def test_a_server_that_outlasts_the_timeout_is_tried_again(time, post, settings):
    settings.EMAIL_TIMEOUT = 0.05
    post.slow_for = {"ana@example.org"}
    account_mail.enqueue("ana@example.org", "A letter", "", timezone.now())
    deliver()
    assert "timed out" in failed_mail().reason


def test_a_push_service_that_hangs_holds_up_no_other_and_no_mail(
    ana, bruno, carla, time, post, push_service, settings, worker, monkeypatch
):
    monkeypatch.setitem(dispatcher._MOST_AT_ONCE, "push", 1)  # So that one device fills its lane.
    with PushService() as hanging:
        settings.PUSH_SERVICES = [hanging.url, push_service.url]
        stuck = [hanging.subscribe(ana), hanging.subscribe(bruno)]
        phones = [push_service.subscribe(bruno), push_service.subscribe(carla)]
        for device in stuck:
            device.is_answering.clear()
        for member, opponent in ((ana, bruno), (bruno, carla), (carla, ana)):
            waiting_game(member, opponent)
        time.run_for(minutes=5)
        work_until(worker, lambda: post.received and all(phone.received for phone in phones))
        assert not any(device.received for device in stuck)
        for device in stuck:
            device.is_answering.set()
        finish(worker)
    assert [device.calls for device in (*stuck, *phones)] == [1, 1, 1, 1]


def test_one_persons_device_holds_up_no_other_on_the_same_service(ana, bruno, carla, time, push_service, worker):
    stuck, phone = push_service.subscribe(ana), push_service.subscribe(carla)
    stuck.is_answering.clear()
    waiting_game(ana, bruno)
    waiting_game(carla, bruno)
    time.run_for(minutes=5)
    work_until(worker, lambda: stuck.calls and phone.received)
    assert not stuck.received
    stuck.is_answering.set()
    finish(worker)


def test_a_worker_that_is_stopping_finishes_what_is_on_its_way_and_starts_nothing(time, post, worker):
    post.slow_for = {"ana@example.org"}
    account_mail.enqueue("ana@example.org", "First", "", timezone.now())
    work_until(worker, lambda: post.received)
    account_mail.enqueue("bruno@example.org", "Second", "", timezone.now())
    worker.look_again()
    worker.stop()
    post.slow_for.clear()
    finish(worker)
    assert [letter.subject for letter in Letter.objects.all()] == ["Second"]
