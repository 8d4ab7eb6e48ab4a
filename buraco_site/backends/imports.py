"""Keeps Celery from importing out of the current folder, where any stray file could stand in for a library.

Undocumented names: the loader's `import_from_cwd`, and that Celery's set-up for Django changes `sys.path`.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any

from celery import Celery
from celery.loaders.app import AppLoader


class PlainLoader(AppLoader):
    def import_from_cwd(
        self, module: str, imp: Callable[..., ModuleType] | None = None, package: str | None = None
    ) -> ModuleType:
        return (imp or import_module)(module, package=package)


class PlainImportsCelery(Celery):
    def __init__(self, name: str, **options: Any) -> None:
        search_path = sys.path.copy()
        super().__init__(name, loader=f"{__name__}:PlainLoader", **options)
        sys.path[:] = search_path
