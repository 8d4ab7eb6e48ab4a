from collections.abc import Sequence

from django.utils.translation import ngettext

from accounts.inbox.kinds import Line


def headline(lines: Sequence[Line]) -> str:
    if len(lines) == 1:
        return lines[0].headline
    return ngettext("News from %(count)s game", "News from %(count)s games", len(lines)) % {"count": len(lines)}
