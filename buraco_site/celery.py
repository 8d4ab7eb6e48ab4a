"""The Celery app, found by `celery -A buraco_site`."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "buraco_site.settings")

app = Celery("buraco")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
