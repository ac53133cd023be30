"""How each kind of game is shown: a file each, with a subclass of `KindLook`. See look.py."""

from functools import cache

from glsnake.folders import import_every_file
from glsnake.match.kinds import kind_of
from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.records.entry import Entry
from glsnake.records.labels import label_of
from glsnake.records.tables import table_opponents, table_rules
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
    return title_of(entry.kind, entry.mode, "")


def title_of(kind: str, mode: str, details: str) -> str:
    """Such as "Daily: mines + warp"."""
    name = (looks().get(kind, KindLook).own_name or mode).capitalize()
    return f"{name}: {details}" if details else name


def title_of_run(run: Run) -> str:
    label = label_of(table_rules(run), table_opponents(run), tuple(sorted(run.marks)))
    return title_of(kind_of(run).name, run.rules.mode, label.details)


def home_cards() -> list[Card]:
    cards = {card for look in looks().values() for card in look.cards}
    return sorted(cards, key=lambda card: card.place)
