"""How each kind of game is shown: a file each, with a subclass of `KindLook`. See look.py."""

from functools import cache

from glsnake.folders import import_every_file
from glsnake.match.match import Match
from glsnake.records.entry import Entry
from glsnake.screens.kinds.card import Card
from glsnake.screens.kinds.look import KindLook, SnakeNames


@cache
def looks() -> dict[str, type[KindLook]]:
    """By the name of the kind."""
    import_every_file(__name__)
    found = [KindLook]
    for look in found:  # The list grows meanwhile, so subclasses of subclasses are found too.
        found += look.__subclasses__()
    return {look.kind_name: look for look in found}


def look_of(match: Match, snake_names: SnakeNames) -> KindLook:
    """A kind with no look of its own is shown like free play."""
    return looks().get(match.kind.name, KindLook)(match, snake_names)


def name_of(entry: Entry) -> str:
    """What a list calls a stored game, in lower case."""
    return looks().get(entry.kind, KindLook).own_name or entry.mode


def home_cards() -> list[Card]:
    return sorted((card for look in looks().values() for card in look.cards), key=_place)


def _place(card: Card) -> tuple[bool, int]:
    return card.is_classic, card.place
