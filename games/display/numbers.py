"""Scores and coins as text."""

from django.contrib.humanize.templatetags.humanize import intcomma


def points(number: int) -> str:
    """With thousands separators and a real minus sign."""
    return str(intcomma(number)).replace("-", "−")


def signed(number: int) -> str:
    """Like `points`, with a plus sign on a gain."""
    return f"+{points(number)}" if number > 0 else points(number)
