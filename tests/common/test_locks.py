from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import transaction

from accounts.models import User
from common.locks import NotLockedError, check_locked, check_locked_where, lock, lock_one, mark_locked


@pytest.fixture
def user(transactional_db):
    return User.objects.create_user("Ana")


def is_locked(row):
    try:
        check_locked(row)
    except NotLockedError:
        return False
    return True


def test_a_lock_outlasts_its_savepoint_and_ends_with_the_commit(user):
    with transaction.atomic():
        with transaction.atomic():
            locked = lock_one(User.objects.all(), id=user.id)
        assert is_locked(locked)
    assert not is_locked(locked)


def test_a_rollback_ends_the_lock(user):
    with suppress(ZeroDivisionError), transaction.atomic():
        [locked] = lock(User.objects.all())
        raise ZeroDivisionError
    with transaction.atomic():
        assert not is_locked(locked)


def test_rolling_back_a_savepoint_ends_only_the_locks_taken_inside_it(user):
    with transaction.atomic():
        outer = lock_one(User.objects.all(), id=user.id)
        with suppress(ZeroDivisionError), transaction.atomic():
            inner = lock_one(User.objects.all(), id=user.id)
            raise ZeroDivisionError
        assert (is_locked(outer), is_locked(inner)) == (True, False)


def test_a_copy_that_was_read_before_the_lock_does_not_pass(user):
    with transaction.atomic():
        lock(User.objects.all())
        assert not is_locked(user)


def test_a_row_can_be_checked_by_its_values(user):
    other = User.objects.create_user("Bruno")
    with transaction.atomic():
        lock(User.objects.filter(id=user.id))
        check_locked_where(User, id=user.id)
        with pytest.raises(NotLockedError):
            check_locked_where(User, id=other.id)


def test_nothing_is_locked_outside_a_transaction(user):
    mark_locked(user)
    assert not is_locked(user)


def test_one_threads_lock_is_not_anothers(user):
    with transaction.atomic(), ThreadPoolExecutor() as other_thread:
        locked = lock_one(User.objects.all(), id=user.id)
        assert not other_thread.submit(is_locked, locked).result()
