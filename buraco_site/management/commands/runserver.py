"""`buraco runserver`, for development."""

from buraco_site.backends.server import RunserverWithWorker


class Command(RunserverWithWorker):
    pass
