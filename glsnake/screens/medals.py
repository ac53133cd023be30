"""How medals are shown: at a door, in the status bar and on an end card."""

from dataclasses import replace

from glsnake.art.tiles import Tile
from glsnake.errors import InputError
from glsnake.match.medals import MEDALS, Challenge, Marks, challenge_of
from glsnake.match.options import Options
from glsnake.ui.panel import Block, Item, icon, labels
from glsnake.ui.status import counter, minutes
from glsnake.ui.view import Text

NO_MEDAL = icon("medal-empty")


def best_medal(won: int) -> Tile:
    return icon(MEDALS[won - 1]) if won else NO_MEDAL


def medal_icons(won: int) -> tuple[Tile, ...]:
    """All three, with an empty one for each that is still to win."""
    return tuple(icon(name) if n < won else NO_MEDAL for n, name in enumerate(MEDALS))


def mark_of(marks: Marks, medal: str) -> str:
    """What a medal takes: a score, or a time such as 1:10."""
    mark = marks.by_medal[medal]
    return minutes(mark) if marks.is_time else str(mark)


def medal_line(marks: Marks, won: int) -> Block:
    """Each medal with its mark. Those that are won are lit."""
    items = []
    for name, symbol in zip(MEDALS, medal_icons(won), strict=True):
        ink = "dim" if symbol == NO_MEDAL else "accent"
        items.append(Item(f"{name.capitalize()} {mark_of(marks, name)}", icon=symbol, ink=ink))
    return labels(*items)


def next_medal(marks: Marks, won: int) -> str:
    """A sentence, or nothing after gold."""
    if won == len(MEDALS):
        return ""
    name, mark = MEDALS[won], mark_of(marks, MEDALS[won])
    return f"Next: {name} in {mark}." if marks.is_time else f"Next: {name} at {mark}."


def medal_gauge(marks: Marks, won: int, score: int) -> Text:
    """For the status bar: how near the next medal is."""
    if won == len(MEDALS):
        return Text("Gold", "accent", (icon("gold"),), "")
    name, mark = MEDALS[won], marks.by_medal[MEDALS[won]]
    gauge = counter(name.capitalize(), name, f"{score}/{mark}", "accent")
    return gauge._replace(share=score / mark)


def medal_deadline(marks: Marks, won: int, time_ms: float) -> list[Text]:
    """For the status bar: the best medal still to win that the clock has not passed, if any."""
    for name in reversed(MEDALS[won:]):
        if time_ms <= marks.by_medal[name]:
            return [counter(name.capitalize(), name, mark_of(marks, name), "accent")]
    return []


def challenge_for(options: Options) -> Challenge | None:
    try:
        return challenge_of(options.new_run())
    except InputError:
        return None


def why_no_medals(options: Options) -> str:
    """For a game that would have them, if it were set up as usual."""
    if challenge_for(replace(options, room=None)):
        return "Medals need a larger terminal."
    return "Medals need the normal set-up."
