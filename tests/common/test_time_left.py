from datetime import timedelta

import pytest

from common.time_left import span_in_brief, time_left


@pytest.mark.parametrize(
    ("span", "words"),
    [
        (timedelta(days=2, hours=23), "3 days"),
        (timedelta(days=2, hours=12), "3 days"),
        (timedelta(days=2, hours=11), "2 days"),
        (timedelta(hours=47, minutes=40), "2 days"),
        (timedelta(hours=36), "36 hours"),
        (timedelta(hours=3, minutes=50), "4 hours"),
        (timedelta(hours=1, minutes=20), "1 hour"),
        (timedelta(minutes=59, seconds=45), "1 hour"),
        (timedelta(minutes=4, seconds=50), "5 minutes"),
        (timedelta(seconds=10), "1 minute"),
    ],
)
def test_time_left_is_rounded_as_people_would(span, words):
    assert time_left(span) == f"{words} left"


def test_only_minutes_are_shortened():
    assert [span_in_brief(timedelta(minutes=minutes)) for minutes in (40, 120)] == ["40 min", "2 hours"]
