"""Prometheus metrics. Traffic is this process's own, and the rest is the whole site's, read when asked."""

from collections.abc import Iterator
from contextlib import suppress

from django.conf import settings
from django.db import Error
from django.utils import timezone
from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from buraco_site.backends import database
from buraco_site.backends.redis import client
from buraco_site.monitoring import health
from games.models import Game

_registry = CollectorRegistry()

REQUESTS = Histogram(
    "buraco_request_seconds",
    "Time taken to answer",
    ["view", "method", "status"],
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
    registry=_registry,
)
SOCKETS = Gauge("buraco_sockets", "Open sockets", registry=_registry)


class _SiteCollector(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        up = GaugeMetricFamily("buraco_up", "Whether a part of the site works", labels=["part"])
        findings = {finding.part: finding.is_well for finding in health.check()}
        for part, is_well in findings.items():
            up.add_metric([part], is_well)
        yield up
        if findings["database"]:
            with suppress(Error):
                yield from _from_database()
        if settings.REDIS_URL and findings["broker"]:
            with suppress(*client.failures()):
                yield _queues()


def _from_database() -> Iterator[GaugeMetricFamily]:
    timed = Game.objects.filter(wake_at__isnull=False)
    due = timed.filter(wake_at__lte=timezone.now())
    sweep_age = abs(health.sweep_age())
    yield GaugeMetricFamily("buraco_sweep_age_seconds", "Time since the last sweep", sweep_age.total_seconds())
    yield GaugeMetricFamily(
        "buraco_games_timed", "Games that have a clock running or a computer to move", timed.count()
    )
    yield GaugeMetricFamily("buraco_games_due", "Games that wait for a worker", due.count())
    waiting = database.requests_waiting()
    if waiting is not None:
        yield GaugeMetricFamily("buraco_pool_waiting", "Requests that wait for a database connection", waiting)


def _queues() -> GaugeMetricFamily:
    lengths = GaugeMetricFamily("buraco_queued_tasks", "Tasks that no worker has taken yet", labels=["queue"])
    with client.connect(settings.REDIS_URL) as redis:
        for queue in settings.CELERY_TASK_QUEUES:
            lengths.add_metric([queue], redis.llen(queue))
    return lengths


_registry.register(_SiteCollector())
ProcessCollector(registry=_registry)


def report() -> bytes:
    return generate_latest(_registry)
