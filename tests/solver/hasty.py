"""The hasty player, whom a good puzzle defeats."""

from glsnake import Direction, Outcome

PROGRESS = {"ate", "unlocked", "opened"}


def nearest_progress(game, start):
    """Where each shortest way to an apple, the key, an opened crate or a win ends."""
    layer, seen = [start], {start}
    while layer:
        found, further = set(), []
        for position in layer:
            for way in Direction:
                game.restore(position)
                game.step(way)
                after = game.snapshot()
                if game.outcome is Outcome.LOST or after in seen:
                    continue
                seen.add(after)
                further.append(after)
                if game.outcome or PROGRESS & {event.kind for event in game.events}:
                    found.add(after)
        if found:
            return found
        layer = further
    return set()


def has_a_catch(game):
    """Whether never looking past the next prize fails, however ties are broken."""
    waiting = [game.snapshot()]
    seen = set(waiting)
    for position in waiting:
        game.restore(position)
        if game.outcome is Outcome.WON:
            return False
        new = nearest_progress(game, position) - seen
        seen |= new
        waiting += new
    return True
