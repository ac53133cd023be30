"""Which cells are pointed out among rivals: whose snake is whose, and where one has crashed."""

from collections.abc import Collection

from glsnake.art.themes import SNAKE_INKS
from glsnake.match.match import Match
from glsnake.rules.geometry import Direction
from glsnake.settings.config import Settings
from glsnake.ui.steering import steering_names
from glsnake.ui.view import Marker

POINTED_OUT_MS = 1000
"""A person's snake is marked for so long after the start."""
CRASH_MS = 400


def markers_at_rest(match: Match, settings: Settings, ready: Collection[int]) -> list[Marker]:
    """Each person's snake is labelled with its keys, or as ready for the others."""
    people, markers = len(match.seats.queues), []
    labels = steering_names(settings, people, match.lineup.controls) if people > 1 else ["You"]
    for queue in match.seats.people:
        snake, seat = queue.snake, queue.snake.seat
        label = "Ready" if seat in ready else labels[seat]
        # A label stands above its cell, where it would lie on a snake that starts downward.
        points_down = snake.heading is Direction.DOWN and not match.game.tick
        cell = snake.tail if points_down else snake.head
        markers.append(Marker("beacon", cell, _ink(match, seat), label))
    return markers


def markers_in_play(match: Match) -> list[Marker]:
    game = match.game
    if game.elapsed < POINTED_OUT_MS:
        # Behind a moving snake, the pointer hides nothing that its head could enter.
        return [
            Marker("beacon", queue.snake.tail, _ink(match, queue.snake.seat))
            for queue in match.seats.people
            if queue.snake.heading is not Direction.UP
        ]
    heads = [snake.head for snake in game.snakes if snake.alive]
    return [
        Marker("crash", crash.cell, "danger")
        for crash in (snake.crash for snake in game.snakes)
        if crash and (game.tick - crash.tick) * game.interval < CRASH_MS and crash.cell not in heads
    ]


def _ink(match: Match, seat: int) -> str:
    return SNAKE_INKS[match.lineup.skins[seat]]
