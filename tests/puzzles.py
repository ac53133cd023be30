"""Puzzles for tests, written as rows."""

from glsnake import Direction, Game, Rules
from glsnake.levels import typed

WAYS = {way.name[0]: way for way in Direction}


def text_of(rows, **settings):
    lines = ["kind: puzzle", *(f"{key}: {value}" for key, value in settings.items())]
    return "\n".join([*lines, "grid:", *rows.split()]) + "\n"


def level_of(rows, **settings):
    return typed.parse(text_of(rows, **settings), "test").level


def game_of(level):
    return Game(Rules.preset("puzzle", level=level))


def played(rows, moves="", **settings):
    return play(game_of(level_of(rows, **settings)), moves)


def play(game, moves):
    for letter in moves:
        game.step(WAYS[letter])
    return game
