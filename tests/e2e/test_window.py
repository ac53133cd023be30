"""Playing in a real window."""

import json
import subprocess

import pytest

from glsnake import Direction, Game, Rules
from glsnake.art.themes import THEMES
from glsnake.records.replay import load
from glsnake.rules.modes import MODES
from tests.e2e.playthrough import play_through
from tests.e2e.window import FOOD, GAME, WHITE, environment, find_text, mask, wait_for

DEFAULT, PLAIN = THEMES["default"], THEMES["plain"]
STEPPING = ("--theme", "plain", "--step", "--seed", 1, "--mute")


def snake_is(window, cells, size=(50, 50)):
    wait_for(lambda: window.cells(WHITE, *size) == set(cells), f"the snake at {cells}")


def test_a_bare_start_shows_the_classic_field(launch):
    window = launch()
    window.wait_for_text("WASD or arrows to start", DEFAULT["dim"])
    left, top, right, bottom = mask(window.picture(), DEFAULT["floor"]).getbbox()
    # The hedge's shadow lies on the first few pixels.
    left, top = left - 2, top - 3
    assert (right - left, bottom - top) == (800, 800)
    window.wait_for_text("More games", DEFAULT["text"])
    window.press("space")  # The logo has a snake too.
    window.wait_for_text("Paused", DEFAULT["accent"])
    head = mask(window.picture().crop((left, top, right, bottom)), DEFAULT["snake0"]).getbbox()
    assert 316 <= min(head) < max(head) <= 340
    window.quit()


def test_the_mouse_leads_to_the_meadow_and_the_next_launch_opens_it(launch):
    window = launch("--mute")
    classic = window.box()
    window.mouse(*window.wait_for_text("Meadow", DEFAULT["text"]), "click", 1)
    window.wait_for_text("Meadow", DEFAULT["dim"])
    assert window.box() == classic
    window.quit()
    launch("--mute").wait_for_text("Meadow", DEFAULT["dim"])


def test_steer_eat_grow_die_restart_and_quit(launch):
    play_through(launch)


def test_the_timer_moves_the_snake_and_apples_pile_up(launch):
    window = launch("--theme", "plain", "--seed", 4, "-i", 10, "--food-chance", 0.5, "--mute")
    game = Game(Rules.preset("classic", food_chance=0.5), seed=4)
    window.press("d")
    window.wait_for_text("You hit the edge.", PLAIN["text"])
    while not game.outcome:
        game.step()
    apples = window.cells(FOOD, 50, 50)
    assert len(apples) > 5
    assert apples <= set(game.food)
    assert window.cells(WHITE, 50, 50) == set(game.snake)
    window.quit()


def test_a_u_turn_within_one_tick(launch, tmp_path):
    window = launch("--length", 4, "-i", 400, "-r", 8, "--record", tmp_path / "r.json")
    window.press("w", "a")
    window.wait_for_text("You hit the edge.", DEFAULT["text"])
    window.quit()
    take = load(tmp_path / "r.json").games[0]
    assert [take.turns_at(tick) for tick in (0, 1)] == [(Direction.UP,), (Direction.LEFT,)]


def test_a_burst_of_keys_loses_none(launch):
    window = launch(*STEPPING, "--food-chance", 0)
    window.press(*"dddsdsdssd" * 4)
    snake_is(window, [(44, 36)])
    window.quit()


def test_a_held_key_counts_once(launch):
    window = launch(*STEPPING)
    window.tool("xdotool", "keydown", "d", "sleep", "1.2", "keyup", "d")
    window.press("s")
    snake_is(window, [(21, 21)])
    window.quit()


def test_shift_and_caps_lock_break_nothing(launch):
    window = launch(*STEPPING)
    window.press("shift+s", "Caps_Lock", "d", "Caps_Lock", "Control_L")
    snake_is(window, [(21, 21)])
    window.quit()


@pytest.mark.parametrize("size", [(4, 4), (30, 7), (9, 60), (500, 500)])
def test_cells_stay_square_and_text_legible_through_a_resize(launch, size):
    window = launch(*STEPPING, "-r", "{}x{}".format(*size))
    window.tool("xdotool", "windowsize", window.id, "1100", "620")

    def square_and_centred():
        left, top, right, bottom = window.field()
        whole = (right - left) % size[0] == 0
        square = (right - left) * size[1] == (bottom - top) * size[0]
        return whole and square and abs(left + right - 1100) <= 1

    wait_for(square_and_centred)
    window.wait_for_text("Score 0", PLAIN["text"])
    window.press("s")
    snake_is(window, [(2 * size[0] // 5, 2 * size[1] // 5 + 1)], size)
    window.quit()


def test_minimising_pauses(launch):
    window = launch("--mode", "zen", "--mute")
    window.press("d")
    wait_for(lambda: not find_text(window.picture(), "WASD", DEFAULT["dim"]))
    window.tool("xdotool", "windowminimize", "--sync", window.id)
    window.focus()
    window.wait_for_text("Paused", DEFAULT["accent"])
    window.quit()


def test_f11_leaves_and_enters_the_full_screen(launch):
    window = launch("--fullscreen", "--window", "600x500")
    for size in ((1280, 1024), (600, 500), (1280, 1024)):
        wait_for(lambda size=size: window.picture().size == size, f"a window of {size}")
        window.press("F11")
    window.quit()


def test_the_mouse_works_the_menu(launch):
    window = launch("--mute")
    window.mouse(*window.wait_for_text("Esc menu", DEFAULT["dim"]), "click", 1)
    window.wait_for_text("Back to the game", DEFAULT["text"])
    window.press("End")
    for text in ("Options", "Theme"):
        window.mouse(*window.wait_for_text(text, DEFAULT["text"]), "click", 1)
    window.wait_for_text("Options", PLAIN["accent"])
    window.quit()


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_plays_and_leaves_a_replay_that_checks(launch, mode, tmp_path):
    path = tmp_path / "game.json"
    window = launch("--mode", mode, "--step", "--seed", 2, "--record", path)
    window.press("Down", "Down")
    window.quit()
    done = subprocess.run(
        [*GAME, "replay", path, "--trace"], env=environment(), capture_output=True
    )
    first, _, last = map(json.loads, done.stdout.splitlines())
    assert last["heads"][0] == [first["heads"][0][0], first["heads"][0][1] + 2]


def test_two_people_steer_a_snake_each(launch, tmp_path):
    path = tmp_path / "match.json"
    arena = ("--mode", "arena", "--players", 2, "--bots", 0, "-r", "16x12", "--seed", 2)
    window = launch(*arena, "-i", 50, "--record", path)
    window.press("w", "Up")
    window.wait_for_text("Orange takes the round", DEFAULT["accent"])
    assert all(mask(window.picture(), DEFAULT[ink]).getbbox() for ink in ("snake0", "snake1"))
    window.quit()
    assert load(path).games[0].turns_at(0) == (Direction.UP, Direction.UP)


def test_the_autopilot_fills_a_board_and_its_replay_can_be_watched(launch, tmp_path):
    path = tmp_path / "full.json"
    window = launch("--mode", "retro", "-r", 8, "--autopilot", "--record", path)
    window.press(*["plus"] * 7)
    window.wait_for_text("You filled the field.", DEFAULT["text"])
    window.quit()
    window = launch("replay", path, "--theme", "plain")
    window.press("End")
    snake_is(window, [(x, y) for x in range(8) for y in range(8)], (8, 8))
    window.quit()
