"""Exit statuses."""

import sys

OK = 0
REFUSED = 1
UNREADABLE = 2


def fail(status: int, message: object) -> int:
    print(f"buraco: {message}", file=sys.stderr)
    return status
