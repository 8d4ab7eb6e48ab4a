import os
from pathlib import Path

# Every process of the run inherits this, test servers included, so the kernel is compiled once.
os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(__file__).parents[2] / ".pytest_cache" / "kernel"))
