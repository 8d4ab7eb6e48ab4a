"""The sites that scripts/store-site has kept, one for each release. 0.0.0 is from before some migrations."""

from pathlib import Path

STORED_SITES = sorted((Path(__file__).parents[1] / "stored_sites").glob("*.zip"))
