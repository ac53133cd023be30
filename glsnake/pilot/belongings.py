"""What Python would share between bots and between games, kept apart for one bot in one game."""

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import ModuleType

from glsnake.pilot.own_code import is_own


class Belongings:
    """A bot's folder, its helper modules and its `random`. They are in place only while it runs.

    So two bots can each have a helpers.py, and no game depends on those played before it.
    """

    def __init__(self, module: ModuleType, folder: str, seed: str) -> None:
        self._modules = {module.__name__: module}
        self._folder = folder
        self._chance = random.Random(seed).getstate()

    @contextmanager
    def in_place(self) -> Iterator[None]:
        others_chance, others_modules = random.getstate(), len(sys.modules)
        random.setstate(self._chance)
        sys.modules.update(self._modules)
        sys.path.insert(0, self._folder)  # As for a script.
        try:
            yield
        finally:
            self._chance = random.getstate()
            random.setstate(others_chance)
            if len(sys.modules) > others_modules + len(self._modules):
                self._keep_helpers(dict([*sys.modules.items()][others_modules:]))
            for name in self._modules:
                sys.modules.pop(name, None)
            with suppress(ValueError):
                sys.path.remove(self._folder)

    def _keep_helpers(self, imported: dict[str, ModuleType]) -> None:
        """A module goes with its package."""
        for name, module in imported.items():
            if _is_a_helper(imported.get(name.partition(".")[0])):
                self._modules[name] = module


def _is_a_helper(package: ModuleType | None) -> bool:
    """It may be a file, or only a folder. A compiled module cannot be loaded twice."""
    spec = getattr(package, "__spec__", None)
    if spec is None:
        return False
    if spec.has_location:
        return bool(spec.origin.endswith(".py")) and is_own(spec.origin)
    return any(map(is_own, spec.submodule_search_locations or []))
