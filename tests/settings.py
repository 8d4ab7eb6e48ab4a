"""The real settings, with a throw-away data folder."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

os.environ["BURACO_DATA_DIR"] = _folder = tempfile.mkdtemp(prefix="buraco-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
# Every process of the run inherits this, test servers included, so the kernel is compiled once.
os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(__file__).parents[1] / ".pytest_cache" / "kernel"))
_SETTINGS = ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "BURACO_")
for _name in [name for name in os.environ if name.startswith(_SETTINGS) and name != "BURACO_DATA_DIR"]:
    del os.environ[_name]
if _postgresql := os.environ.get("TEST_DATABASE_URL"):
    os.environ["DATABASE_URL"] = _postgresql

from buraco_site.settings import *  # noqa: E402, F403

if _postgresql:
    del os.environ["DATABASE_URL"]  # A site that a test starts has a database of its own.
else:
    # A file, as on a real site, so that threads share it and contend for its lock.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}  # noqa: F405
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
RATE_LIMITS_ENABLED = False  # Tests stop the clock, so a window would never end. Test servers keep their limits.
# It lists every static file anew for each test client. Test servers still have it.
MIDDLEWARE = [name for name in MIDDLEWARE if "static_files" not in name]  # noqa: F405
