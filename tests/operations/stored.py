"""The sites that scripts/store-site has kept, one for each release."""

from pathlib import Path

STORED_SITES = sorted(Path(__file__).with_name("stored_sites").glob("*.zip"))
