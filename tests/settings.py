"""The real settings, with a throw-away data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["BURACO_DATA_DIR"] = _folder = tempfile.mkdtemp(prefix="buraco-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in ("DATABASE_URL", "REDIS_URL", "BURACO_DEBUG", "BURACO_ALLOWED_HOSTS"):
    os.environ.pop(_name, None)

from buraco_site.settings import *  # noqa: E402, F403

# A file, as on a real site, so that threads share it and contend for its lock.
DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}  # noqa: F405
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
