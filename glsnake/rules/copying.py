"""A shallow copy, several times as quick as `copy.copy` is for a class with slots."""

from typing import Any, TypeVar

T = TypeVar("T")


def shallow_copy(original: T) -> T:
    kind: Any = type(original)
    twin: T = object.__new__(kind)
    for name in kind.__slots__:
        if not name.startswith("__"):
            setattr(twin, name, getattr(original, name))
    return twin
