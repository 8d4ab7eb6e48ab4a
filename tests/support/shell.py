"""Runs each piece of code that `Site.python` sends, because starting Django anew would take a second each time."""

import io
import json
import sys
import traceback
from contextlib import redirect_stdout

from django.db import connections


def answer():
    for line in sys.stdin:
        failure = None
        with redirect_stdout(io.StringIO()) as printed:
            try:
                exec(json.loads(line), {})
            except Exception:  # noqa: BLE001
                failure = traceback.format_exc()
        connections.close_all()
        print(json.dumps([printed.getvalue(), failure]), flush=True)
