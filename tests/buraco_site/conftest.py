from io import StringIO

import pytest
from django.core.management import call_command

from buraco_site import environment


@pytest.fixture
def buraco(transactional_db, settings, tmp_path, monkeypatch):
    """Runs a subcommand on the test's database and an empty data folder, and returns what it prints."""
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(environment, "keys", dict(environment.keys))

    def run(*arguments):
        call_command(*map(str, arguments), stdout=(output := StringIO()))
        return output.getvalue()

    return run
