"""The regular task that sends mail and push."""

from threading import Lock

from celery import shared_task

from accounts.inbox import account_mail, delivery

# A mail server that hangs may hold one of a worker's threads, and never those that games need.
_one_at_a_time = Lock()


@shared_task(name="inbox.deliver")
def deliver() -> None:
    if _one_at_a_time.acquire(blocking=False):
        try:
            account_mail.send_due()
            delivery.deliver_due()
        finally:
            _one_at_a_time.release()
