#!/usr/bin/env python3
"""Django's command-line utility."""

import sys

from buraco_site.cli import run_django

if __name__ == "__main__":
    run_django(sys.argv)
