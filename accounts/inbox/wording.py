from collections.abc import Sequence

from django.utils.translation import ngettext

from accounts.inbox.kinds import Line


def headline(lines: Sequence[Line]) -> str:
    """Begins with the first line, which is the most urgent."""
    if not (others := len(lines) - 1):
        return lines[0].headline
    message = ngettext(
        "%(first)s, and %(count)s more piece of news", "%(first)s, and %(count)s more pieces of news", others
    )
    return message % {"first": lines[0].headline, "count": others}
