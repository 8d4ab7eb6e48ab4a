"""The project as an app, which connects its parts once Django has loaded."""

from importlib import import_module

from django.apps import AppConfig
from django.core import checks
from django.utils import translation

from buraco import i18n
from buraco_site.celery import app as celery_app
from buraco_site.checks import misspelt_variables


class SiteConfig(AppConfig):
    name = "buraco_site"

    def ready(self) -> None:
        i18n.use(translation)
        import_module("buraco_site.login_hooks")  # It listens for sign-ins.
        import_module("buraco_site.pages.keep_place")  # It registers an offer with the table.
        checks.register(misspelt_variables)
        celery_app.set_default()  # Request threads send their tasks through the default app.
