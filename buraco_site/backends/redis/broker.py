"""Celery's Redis transport, except that it never puts a task back."""

from kombu.transport import redis


class NoRestoreChannel(redis.Channel):
    """Trying that over a connection that has just been lost kills the worker. The sweep sends tasks again anyway."""

    ack_emulation = False
    do_restore = False


class Transport(redis.Transport):
    Channel = NoRestoreChannel
