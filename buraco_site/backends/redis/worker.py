"""Stops Celery workers from talking to each other.

Undocumented name: the worker's `options`. Celery takes these as flags alone, which every host would have to add.
"""

from typing import Any


def work_alone(sender: Any, **_signal: Any) -> None:
    """Receive `worker_init`. Workers have nothing to tell each other, and listening slows each start and reconnect."""
    sender.options.update(without_gossip=True, without_mingle=True, without_heartbeat=True)
