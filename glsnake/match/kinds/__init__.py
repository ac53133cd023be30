"""The kinds of game: a file each, with a subclass of `Kind`. Start reading at kind.py."""

from functools import cache

from glsnake.folders import import_every_file
from glsnake.match.kinds.kind import Kind
from glsnake.match.run import Run


@cache
def kinds() -> dict[str, type[Kind]]:
    """Every kind by its name, with free play last."""
    import_every_file(__name__)
    return {kind.name: kind for kind in _family(Kind)}


def kind_of(run: Run) -> Kind:
    return next(kind(run) for kind in kinds().values() if kind.claims(run))


def _family(parent: type[Kind]) -> list[type[Kind]]:
    """All that derive from it, and then the kind itself."""
    return [*(kind for child in parent.__subclasses__() for kind in _family(child)), parent]
