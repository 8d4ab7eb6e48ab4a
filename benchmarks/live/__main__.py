"""python -m benchmarks.live NAME [--site embedded|services]. docs/measurements.md describes each."""

import asyncio
import os
import signal
import sys
import tempfile
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

import django

from .sites import EmbeddedSite, ServicesSite

_NAMES = ("faults", "latency", "load", "evening", "crowd", "sockets", "growth", "footprint", "reviews")
_SITES = {site.name: site for site in (EmbeddedSite, ServicesSite)}


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.live", add_help=False)
    parser.add_argument("name", choices=_NAMES)
    parser.add_argument("--site", choices=_SITES, default="embedded")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="a new folder for the logs and data")
    chosen, _others = parser.parse_known_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the servers are stopped then too.

    with tempfile.TemporaryDirectory(prefix="buraco-benchmark-") as scratch:
        if chosen.keep:
            chosen.keep.mkdir()
        folder = chosen.keep.resolve() if chosen.keep else Path(scratch)
        site = _SITES[chosen.site](folder)
        # This process shares the site's settings, in order to make players and to check what was stored.
        os.environ.clear()
        os.environ.update(site.env)
        django.setup()
        benchmark = import_module(f".{chosen.name}", __package__)
        parser = ArgumentParser(prog=parser.prog, description=benchmark.__doc__, parents=[parser])
        benchmark.add_arguments(parser)
        arguments = parser.parse_args()
        site.env |= getattr(benchmark, "SETTINGS", {})
        with site:
            print(f"{chosen.name}, on the {site.name} site. Load average {os.getloadavg()[0]:.1f}.", flush=True)
            has_passed = asyncio.run(benchmark.run(site, arguments))
    return 0 if has_passed else 1


sys.exit(main())
