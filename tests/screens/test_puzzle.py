"""A puzzle on screen: moving, undoing, hints, stars and keeping."""

import pytest

from glsnake import load_level
from glsnake.field.effects import Burst, Rise
from glsnake.levels.book import Best, book, puzzle_id
from glsnake.pixels.frame import Frame
from glsnake.pixels.panel_layout import Choice
from glsnake.records.replay import load, verify
from glsnake.screens.launch import open_puzzle
from glsnake.screens.puzzle import hints
from glsnake.screens.puzzle.lessons import LESSONS, lesson_of
from glsnake.screens.puzzle.screen import PuzzleScreen
from glsnake.solver.routes import explore
from glsnake.solver.search import letters, solve
from glsnake.sound.cues import Cue
from glsnake.work import finish
from tests.driver import Launch
from tests.host import CharacterHost
from tests.puzzles import WAYS, game_of, level_of

YARD = level_of("..>..o ....#. .x..#o ....##", name="Yard")
"""Going round by the top is the only way."""
TRAP = level_of("..>... ....#. o...#o ....##", name="Trap")
"""The apple in the dead end must be the last."""
CLIFF = level_of("..>..E #..... ...... ......", twists="gravity")


@pytest.fixture
def puzzle(start):
    def open_it(level, **options):
        driver = start(**options)
        open_puzzle(driver.app, level)
        driver.advance()
        return driver

    return open_it


def move(driver, moves):
    driver.press(*(WAYS[letter].name.lower() for letter in moves))


def win(driver):
    move(driver, letters(finish(solve(driver.game)).moves))
    driver.until(lambda: driver.view.panel)


def hint(driver, key="h"):
    driver.press(key)
    driver.until(lambda: "Thinking" not in driver.text)


def stars(driver):
    return [badge.text for badge in driver.view.panel.blocks[1].items[0].badges].count("star")


def test_the_snake_moves_only_on_a_key_and_keys_in_one_instant_all_count(puzzle):
    driver = puzzle(YARD)
    driver.wait(10)
    assert (driver.game.tick, driver.deadline) == (0, None)
    driver.press("d", "s", "down")
    assert driver.game.snake.head == (3, 2)
    assert "Moves 3" in driver.text and "Par 5" in driver.text
    assert driver.app.repeats("d") and driver.app.repeats("z")


@pytest.mark.parametrize("key", ["up", "left"])
def test_a_blocked_move_is_a_bump_and_nothing_more(puzzle, key):
    driver = puzzle(YARD)
    driver.press(key)
    assert (driver.game.tick, driver.game.outcome) == (0, None)
    assert Cue.BUMP in driver.sound().cues


@pytest.mark.parametrize(
    ("level", "moves", "words"), [(YARD, "DDL", "Thorns"), (CLIFF, "R", "Splash")]
)
def test_a_mishap_is_shown_and_then_taken_back(puzzle, level, moves, words):
    driver = puzzle(level)
    move(driver, moves)
    assert words in driver.text
    assert "dead" in {tile.shape for tile in driver.view.canvas.tiles.values()}
    assert driver.play.match.run.ticks == len(moves) - 1
    driver.wait(2)
    assert words not in driver.text and not driver.view.markers
    assert "head" in {tile.shape for tile in driver.view.canvas.tiles.values()}


def test_keys_during_a_mishap_are_not_lost_and_undo_takes_back_only_that(puzzle):
    driver = puzzle(YARD)
    move(driver, "DDLLLD")
    assert (driver.game.tick, driver.game.snake.head) == (3, (2, 3))
    driver.press("z", "left", "z")
    assert (driver.game.tick, "Thorns" in driver.text) == (2, False)


@pytest.mark.parametrize("key", ["z", "Z", "backspace", "backspace pad1"])
def test_starting_again_can_be_undone(puzzle, key):
    driver = puzzle(YARD)
    move(driver, "RR")
    driver.press("r", "r", "down")
    heads = []
    for _ in range(5):
        driver.press(key)
        heads.append(driver.game.snake.head)
    assert heads == [(2, 0), (4, 0), (3, 0), (2, 0), (2, 0)]
    assert not driver.play.match.run.marks


def test_a_key_that_a_person_has_bound_wins(puzzle):
    driver = puzzle(YARD)
    driver.app.settings.keyset = "vi"
    driver.press("j", "h")
    assert driver.game.snake.head == (1, 1) and "Hint ?" in driver.text
    driver.app.settings.keyset = "azerty"
    driver.press("z")
    assert driver.game.snake.head == (1, 0) and "Undo Backspace" in driver.text


def test_the_pointer_moves_undoes_and_presses_the_buttons(puzzle):
    driver = puzzle(YARD)
    driver.click_beside_the_head(2, 0)
    for touch, y in (("down", 0.5), ("drag", 1.5), ("up", 2.5)):
        driver.point((0.5, y), touch)
    assert driver.game.snake.head == (3, 2)
    driver.point((0, 0), "down", right_button=True)
    driver.app.click(0, 0, driver.now)
    assert driver.game.snake.head == (3, 0)


def test_two_keys_turn_from_the_snake_s_point_of_view(puzzle):
    driver = puzzle(YARD)
    driver.app.settings.steering = "turn"
    driver.press("right", "up", "left")
    assert driver.game.snake.head == (3, 2)


@pytest.mark.parametrize("key", ["h", "?", "hurry pad1"])
def test_a_hint_is_for_where_the_snake_stands(puzzle, key):
    driver = puzzle(YARD)
    move(driver, "DR")
    hint(driver, key)
    assert "Go up" in driver.text
    assert driver.view.canvas.topmost(3).shape == "start"
    move(driver, "U")
    assert "Go up" not in driver.text


def test_a_hint_that_is_not_ready_blocks_no_key_and_costs_nothing(puzzle):
    driver = puzzle(level_of("..>..... ........ ........ .o.o.o.o ........"))
    driver.press("h")
    assert "Thinking" in driver.text
    driver.press("right")
    driver.wait(5)
    assert driver.game.tick == 1 and not driver.play.player.attempt.had_a_hint


def test_with_no_way_on_a_hint_offers_to_go_back_and_that_can_be_undone(puzzle):
    driver = puzzle(TRAP)
    move(driver, "RRRDD")
    hint(driver)
    assert "No way from here" in driver.text
    driver.press("enter")
    assert driver.game.snake.head == (3, 0)
    driver.press("z")
    assert driver.game.tick == 5


def test_a_puzzle_too_large_to_search_is_played_with_no_hint_and_no_par(puzzle, monkeypatch):
    monkeypatch.setattr(hints, "explore", lambda game: explore(game, limit=5))
    driver = puzzle(YARD)
    hint(driver)
    assert "Too large for hints" in driver.text and "Par" not in driver.text
    win(driver)
    assert stars(driver) == 2


def test_a_puzzle_opens_where_it_was_left_even_after_an_undo_and_another_move(puzzle):
    driver = puzzle(YARD)
    move(driver, "RR")
    driver.wait(5)
    driver.press("z", "down")
    driver.wait(5)
    again = puzzle(YARD)  # The first is still open, as if it had been killed.
    assert again.game.snake.head == (3, 1)
    again.press("z", "z")
    again.app.screens.top.suspend()
    assert len(again.app.store.unfinished()) == 1
    assert puzzle(YARD).game.tick == 0


def test_stars_are_kept_and_none_is_taken_away(puzzle):
    level = book()[0]
    driver = puzzle(level)
    hint(driver)
    driver.press("r")
    win(driver)
    assert (stars(driver), driver.heading) == (2, "Solved!")
    assert driver.app.store.solved() == {puzzle_id(level): Best(level.puzzle.par, False)}
    driver.press("r")
    win(driver)
    assert (stars(driver), driver.heading) == (3, "Perfect!")
    driver.press("r")
    hint(driver)
    win(driver)
    assert stars(driver) == 3
    store = driver.app.store
    assert store.solved() == {puzzle_id(level): Best(level.puzzle.par, True)}
    assert (store.unfinished(), store.scores(), store.cleared()) == ([], [], {})


def test_leaving_does_not_wash_a_hint_off(puzzle):
    driver = puzzle(YARD)
    hint(driver)
    driver.press("escape")
    again = puzzle(YARD)
    win(again)
    assert stars(again) == 2


def test_the_replay_holds_the_moves_that_were_kept(puzzle, tmp_path):
    driver = puzzle(YARD, record=tmp_path / "yard.json")
    move(driver, "DDLD")
    driver.press("r")
    win(driver)
    run = load(tmp_path / "yard.json")
    verify(run)
    assert [*run.games[0].turns] == [WAYS[letter] for letter in "RRRDD"]


def test_a_newcomer_goes_from_the_title_through_one_puzzle_to_the_next(open_app, monkeypatch):
    driver = open_app(Launch, monkeypatch)
    driver.press("2")
    assert [item.picture is not None for item in driver.view.panel.choices[:50]] == [True] * 50
    driver.press("enter")
    assert "Eat every apple" in driver.text
    assert [marker.label for marker in driver.view.markers] == ["WASD or arrows, or drag"]
    move(driver, letters(finish(solve(game_of(book()[0]))).moves))
    driver.press("right", "enter")  # One move too many does not change what Enter does.
    assert driver.game.rules.level == book()[1]
    driver.press("escape")
    driver.choose("All puzzles")
    assert driver.view.panel.selected == 1 and "3/150" in driver.text


def test_the_title_continues_a_puzzle(puzzle, open_app, monkeypatch):
    driver = puzzle(YARD)
    driver.press("right", "escape")
    driver.app.store.unfinished()
    driver = open_app(Launch, monkeypatch)
    assert "Continue Puzzle" in driver.text
    driver.press("c")
    assert isinstance(driver.play, PuzzleScreen) and driver.game.tick == 1


def test_a_terminal_says_what_a_window_shows_by_a_bump(puzzle):
    driver = puzzle(YARD, host=CharacterHost((39, 20)))
    driver.press("left")
    assert "Blocked" in driver.text


def test_each_new_thing_has_its_lesson_where_it_is_first_met():
    assert {lesson_of(level) for level in book()} == {"", *LESSONS.values()}
    assert [lesson_of(level) for level in (book()[2], YARD)] == ["", LESSONS["apple"]]


def test_a_snake_that_cannot_move_is_told_so(puzzle):
    driver = puzzle(TRAP)
    move(driver, "RRRD")
    assert "No move left" not in driver.text
    move(driver, "D")
    assert "No move left" in driver.text


@pytest.mark.parametrize("size", [(640, 480), (1280, 720), (700, 1100), (1920, 1080)])
def test_the_book_shows_all_fifty_pictures_in_any_usual_window(start, size):
    driver = start()
    driver.app.open.book()
    panel, _scale = Frame(driver.view, *size).overlays[-1]
    assert len([hit for hit in panel.hits if isinstance(hit.what, Choice)]) == 52
    assert len(panel.fine_shapes) >= 2 * 50


def test_keys_that_come_before_the_store_has_answered_are_not_lost(start):
    driver = start()
    open_puzzle(driver.app, YARD)
    for key in ("right", "down"):
        driver.app.press(key, driver.now)
    driver.advance()
    assert driver.game.snake.head == (3, 1)


def test_trying_a_blocked_way_leaves_that_advice_up(puzzle):
    driver = puzzle(TRAP)
    move(driver, "RRRDDL")
    assert "No move left" in driver.text


def test_no_points_rise_from_an_apple_since_a_puzzle_has_no_score(puzzle):
    driver = puzzle(TRAP)
    move(driver, "RRRDD")
    figures = [figure for layer in driver.view.canvas.stack for figure in layer.figures]
    assert any(isinstance(figure, Burst) for figure in figures)
    assert not any(isinstance(figure, Rise) for figure in figures)


def test_a_puzzle_with_no_solution_says_so_unasked(start, tmp_path):
    path = tmp_path / "shut.level"
    path.write_text("kind: puzzle\ngrid:\n..>...\n......\n....##\n....#o\n")
    driver = start()
    open_puzzle(driver.app, load_level(path))
    driver.advance()
    driver.until(lambda: "It has no solution" in driver.text)
    assert driver.game.tick == 0
