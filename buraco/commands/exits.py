"""The subcommands' exit statuses."""

import sys

OK = 0
REFUSED = 1
UNREADABLE = 2


def fail(status: int, message: object) -> int:
    """Print the message as an error, and return the status."""
    warn(message)
    return status


def warn(message: object) -> None:
    print(f"buraco: {message}", file=sys.stderr)
