"""A meadow with one twist and nothing on it. The head is at (6, 6), heading right."""

from glsnake import Game, Rules


def meadow(kind, **rules):
    game = Game(Rules.preset("meadow", twists=[kind.name], **rules), seed=1)
    twist = game.twist(kind)
    for square in list(getattr(twist, "brought", ())):
        twist.withdraw(square)
    for cell in list(game.food):
        game.spawner.remove(cell)
    twist.after_placing(game.is_safe)
    game.spawner.missing = -10_000
    return game, twist, lambda x, y: game.grid.square((x, y))


def kinds(game):
    return [event.kind for event in game.events]
