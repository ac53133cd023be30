"""For a folder in which each file adds one thing, so that no list of them has to be kept."""

from importlib import import_module
from pkgutil import iter_modules


def import_every_file(package: str) -> None:
    for file in iter_modules(import_module(package).__path__):
        import_module(f"{package}.{file.name}")
