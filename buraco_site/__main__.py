import sys

from buraco_site.cli import main

sys.exit(main())
