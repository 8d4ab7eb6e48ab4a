"""The project as an app, which connects its parts once Django has loaded."""

from importlib import import_module

from celery.signals import task_failure
from django.apps import AppConfig
from django.core import checks
from django.core.signals import got_request_exception
from django.utils import translation

from buraco import i18n
from buraco_site.celery import app as celery_app
from buraco_site.checks import misspelt_variables
from buraco_site.monitoring import storage


class SiteConfig(AppConfig):
    name = "buraco_site"

    def ready(self) -> None:
        i18n.use(translation)
        import_module("buraco_site.login_hooks")  # It listens for sign-ins.
        import_module("buraco_site.pages.keep_place")  # It registers an offer with the table.
        checks.register(misspelt_variables)
        got_request_exception.connect(storage.note_failure)
        task_failure.connect(storage.note_failure)
        celery_app.set_default()  # Request threads send their tasks through the default app.
