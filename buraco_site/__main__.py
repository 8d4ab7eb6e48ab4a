"""`python -m buraco_site`, which is the `buraco` command."""

import sys

from buraco_site.cli import main

sys.exit(main())
