"""How the twists look and sound: a file each, with a subclass of `TwistLook`. Start at look.py."""

from functools import cache
from typing import Any

from glsnake.field.twists.look import TwistLook
from glsnake.folders import import_every_file


@cache
def load_looks() -> None:
    """Declares every twist's look and things. A game with no twists has no need of them."""
    import_every_file(__name__)


def look_of(name: str) -> type[TwistLook[Any]]:
    """The look of the twist of this name. One that has none shows its things, and no more."""
    load_looks()
    return next((look for look in TwistLook.__subclasses__() if look.name == name), TwistLook)
