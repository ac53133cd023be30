"""The rules of docs/minimal.py, with a stand-in for OpenGL. tests/e2e plays it for real."""

import os
import random
import sys
from itertools import pairwise
from unittest.mock import MagicMock, patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.e2e.lesson import KEYS, MINIMAL, statements, steps

PROGRAM = MINIMAL.read_text()


def start(*flags):
    """The program's globals, once it has reached its main loop."""
    game = {}
    with (
        patch.dict(sys.modules, OpenGL=MagicMock()),
        patch.dict(os.environ),
        patch.multiple(sys, argv=["snake.py", *flags], unraisablehook=sys.unraisablehook),
    ):
        exec(PROGRAM, game)
    game["random"] = random.Random(1)
    return game


def press(game, keys):
    for key in keys:
        game["steer"](key.encode(), 0, 0)


def test_the_page_builds_the_same_program_in_six_steps():
    assert len(steps()) == 6
    assert sorted(statements(steps()[-1])) == sorted(statements(PROGRAM))


def test_it_is_short_and_by_default_the_classic_field():
    game = start()
    assert len(PROGRAM.splitlines()) <= 100
    assert (game["width"], game["height"], game["interval"]) == (50, 50, 200)


@given(st.lists(st.text("wasd", max_size=4), max_size=12))
def test_every_turn_is_taken_in_order_and_no_reversal_kills(bursts):
    game = start("-r", "200")
    wanted, heads = [(1, 0)], [game["snake"][1], game["snake"][0]]
    for burst in [*bursts, *[""] * 48]:
        press(game, burst)
        for dx, dy in map(KEYS.get, burst):
            if wanted[-1] not in [(dx, dy), (-dx, -dy)]:
                wanted.append((dx, dy))
        game["update"](0)
        heads.append(game["snake"][0])
    moves = [(x - old_x, y - old_y) for (old_x, old_y), (x, y) in pairwise(heads)]
    turns = [move for before, move in pairwise(moves) if move != before]
    assert (game["alive"], turns) == (True, wanted[1:])


@pytest.mark.parametrize(("length", "alive"), [(4, True), (5, False)])
def test_the_body_kills_but_the_tail_gets_out_of_the_way(length, alive):
    game = start()
    game["snake"] = [(9, 9), (8, 9), (8, 8), (9, 8), (10, 8)][:length]
    press(game, "w")
    game["update"](0)
    assert game["alive"] == alive


@pytest.mark.parametrize(
    ("keys", "last"), [("w", (4, 0)), ("s", (4, 5)), ("d", (7, 3)), ("wa", (0, 2))]
)
def test_each_edge_kills_and_only_then_does_space_set_one_timer(keys, last):
    game = start("-r", "8X6")
    timer, moves = game["GLUT"].glutTimerFunc, 0
    press(game, keys + " ")
    while game["alive"]:
        game["update"](0)
        moves += 1
    assert (game["snake"][0], timer.call_count) == (last, moves)
    press(game, "  ")
    assert (game["snake"][0], game["alive"], timer.call_count) == ((5, 3), True, moves + 1)


def test_food_never_lies_on_the_snake_which_can_fill_the_field():
    game = start("-r", "4")
    game["snake"] = [(1, 3), (0, 3), (0, 2)]
    tour = ["saaa", "sddw", "swaa", "dddw"]  # The key for each cell, round all sixteen.
    for _ in range(500):
        x, y = game["snake"][0]
        press(game, tour[y][x])
        game["update"](0)
        cells = game["snake"] + game["food"]
        assert (len(cells), game["alive"]) == (len(set(cells)), True)
    assert len(game["snake"]) == 16


@pytest.mark.parametrize(
    "flag", ["-r=wide", "-r=3", "-r=501x9", "-r=9x", "-r=9x9x9", "-r=²", "-i=9", "-i=5001"]
)
def test_a_bad_flag_gets_an_example(flag, capsys):
    with pytest.raises(SystemExit, match="2"):
        start(flag)
    assert f"try {flag[:2]} " in capsys.readouterr().err
