"""Scores as people type them."""

import pytest
from django.core.exceptions import ValidationError

from common.fields import ScoreField


@pytest.mark.parametrize(
    ("typed", "score"),
    [
        ("1540", 1540),
        ("1.540", 1540),
        ("1,540", 1540),
        (" 1\N{NO-BREAK SPACE}540 ", 1540),
        ("+20", 20),
        ("0", 0),
        ("-35", -35),
        ("35-", -35),
        ("(35)", -35),
        ("\N{MINUS SIGN}35", -35),
        ("\N{EN DASH} 1.005", -1005),
    ],
)
def test_a_score_is_read_however_it_is_written(typed, score):
    assert ScoreField().clean(typed) == score


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1543", "multiples of 5"),
        ("-12", "multiples of 5"),
        ("15400", "between −10,000 and 10,000"),
        ("15.5", "whole number"),
        ("-", "whole number"),
        ("+", "whole number"),
        ("--5", "whole number"),
        ("", "required"),
    ],
)
def test_a_score_that_cannot_be_is_refused_with_the_cause(typed, cause):
    with pytest.raises(ValidationError, match=cause):
        ScoreField().clean(typed)
