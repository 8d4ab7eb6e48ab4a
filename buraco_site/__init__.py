"""The Django project: settings, addresses, the command line, and pages that mix areas."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates, static files and translations inside this package; a checkout has them beside it.
ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
