"""What scripts/test-postgresql runs. The server has to be up before pytest reads the settings."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.live.servers import NotInstalledError, PostgreSQL

with tempfile.TemporaryDirectory() as logs:
    try:
        server = PostgreSQL(Path(logs), is_durable=False)
    except NotInstalledError:
        sys.exit("PostgreSQL is not installed.")
    with server:
        environment = os.environ | {"TEST_DATABASE_URL": server.url}
        sys.exit(subprocess.call(["scripts/test", "--database-only", *sys.argv[1:]], env=environment))
