"""`python -m buraco_site`, which is the `buraco` command."""

import sys
from pathlib import Path

# `python -m` puts the current folder first in the search path. It stays only if that is where the project is.
if not sys.flags.safe_path and Path(sys.path[0]) != Path(__file__).parents[1]:
    del sys.path[0]

from buraco_site.cli import main

sys.exit(main())
