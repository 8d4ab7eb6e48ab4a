"""Celery's Redis transport, except that it never puts an unfinished task back on the queue.

Putting one back over a connection that has just been lost kills the worker. The sweep sends tasks again anyway.

Undocumented names: kombu's `Transport.Channel` and `Channel.do_restore`, for which there is no transport option.
"""

from kombu.transport import redis


class NoRestoreChannel(redis.Channel):
    ack_emulation = False  # Redis keeps no copy of a task that a worker has taken.
    do_restore = False  # A worker that closes does not return the tasks that it holds.


class Transport(redis.Transport):
    Channel = NoRestoreChannel
