"""A match on screen, from the countdown to the rematch."""

import pytest

from glsnake import Direction
from glsnake.field.rings import SPIKES, STRIPES
from glsnake.levels import typed
from glsnake.pixels.film import Film
from glsnake.pixels.frame import Frame
from glsnake.screens.play.phase import Phase
from glsnake.screens.status import status
from glsnake.sound.cues import Cue
from glsnake.terminal.buffer import Capabilities
from glsnake.terminal.layout import Size, arrange
from glsnake.terminal.renderer import Renderer
from glsnake.ui.drawing import Sprite
from tests.host import CharacterHost


def level(*rows):
    return typed.parse("\n".join(rows), "test.level").level


EMPTY = "." * 30
CROSSING = level(
    *[EMPTY] * 5,
    "....v.........................",
    EMPTY,
    ".....>........................",
    *[EMPTY] * 12,
)
"""Going straight on, the first snake runs into the second."""


@pytest.fixture(params=["arena", "brawl"])
def duel(request, start):
    """Going straight on, one of two people hits the edge."""
    driver = start(request.param, players=2, bots=0, width=25, height=17, seed=2)
    driver.press("enter", "w")
    return driver


def phase(driver):
    return driver.play.loop.phase


def reach(driver, wanted):
    driver.until(lambda: phase(driver) is wanted)


def ring_squares(canvas, thing):
    return {at for layer in canvas.stack for at, tile in layer.tiles.items() if tile == thing.tile}


def test_one_players_key_does_not_start_it_for_the_other(start):
    driver = start("brawl", players=2)
    driver.press("w", "s")
    driver.wait(10)
    assert [marker.label for marker in driver.view.markers] == ["Ready", "arrows"]
    driver.press("up")
    assert driver.view.count == "3"
    driver.ticks(1)
    driver.press("p", "up")
    driver.wait(10)
    assert (driver.game.tick, driver.view.count) == (1, "")


def test_keys_in_the_countdown_are_turns(duel):
    duel.wait(1)
    duel.press("down")
    duel.ticks(1)
    assert [snake.heading for snake in duel.game.snakes] == [Direction.UP, Direction.DOWN]


def test_the_way_back_in_the_countdown_follows_the_turn_before_it(duel):
    back = duel.game.snake.back
    duel.press({Direction.LEFT: "a", Direction.RIGHT: "d"}[back])
    assert duel.headings(2) == [Direction.UP, back]


def test_the_countdown_hides_no_snake(start):
    rows = [*[EMPTY] * 9, "." * 15 + ">" + "." * 14, "." * 13 + "<" + "." * 16, *[EMPTY] * 9]
    driver = start("brawl", players=2, bots=0, setup={"level": level(*rows)})
    driver.press("enter")
    view, cells = driver.view, [cell for snake in driver.game.snakes for cell in snake]
    view.markers = []
    frame = Frame(view, 900, 700)
    (digit,) = (shape.box for shape in frame.overlays[1][0].shapes if isinstance(shape, Sprite))
    assert not any(frame.cell_box(cell).overlaps(digit) for cell in cells)
    size = Size(80, 24)
    glyphs, layout = Renderer(Capabilities()).draw(view, size).glyphs, arrange(view, size)
    assert any(glyph.style.paper == "panel" for glyph in glyphs.values())
    assert all(glyphs[layout.place(cell)].style.ink.startswith("snake") for cell in cells)


def test_the_status_has_lengths_and_the_longest_alone_has_the_crown(start):
    driver = start("brawl", players=0, bots=4)
    assert not any(part.standing.is_longest for part in driver.view.status[:4])
    driver.until(
        lambda: sorted(map(len, driver.game.snakes))[-2:] == [5, 6] or driver.game.tick > 50
    )
    lengths, parts = [len(snake) for snake in driver.game.snakes], driver.view.status[:4]
    assert [part.figure for part in parts] == [str(length) for length in lengths]
    is_alone = lengths.count(max(lengths)) == 1
    crowns = [is_alone and length == max(lengths) for length in lengths]
    assert [part.standing.is_longest for part in parts] == crowns


@pytest.mark.parametrize("theme", ["default", "plain"])
def test_six_snakes_fit_a_small_window_and_a_terminal(start, theme):
    driver = start("arena", bots=5, width=38, height=20)
    driver.app.settings.theme = theme
    view, drawn = driver.view, []
    for last in ("snake5", "snake0"):
        view.status[5] = view.status[5]._replace(
            standing=view.status[5].standing._replace(ink=last)
        )
        pixels = [drawing.shapes for drawing, _ in Frame(view, 640, 480).overlays]
        drawn.append((pixels, Renderer(Capabilities()).draw(view, Size(80, 24)).glyphs))
    assert all(one != other for one, other in zip(*drawn, strict=True))


def test_a_knock_out_is_heard_and_said_and_the_fanfare_waits_for_the_review(start):
    driver = start("brawl", players=2, bots=0, seed=2, setup={"level": CROSSING})
    driver.press("enter")
    reach(driver, Phase.CRASHED)
    heard = driver.sound().cues
    assert (Cue.KNOCK_OUT in heard, Cue.ROUND in heard) == (True, False)
    assert driver.view.hint == "Orange cut off Blue"
    reach(driver, Phase.OVER)
    assert driver.sound().cues[-2:] == [Cue.KNOCK_OUT, Cue.ROUND]
    assert driver.heading == "Orange takes the round"


def test_the_last_two_seconds_are_shown_again_slowly_and_the_next_round_follows(start):
    driver = start("brawl", players=2, bots=0, seed=2)
    driver.press("enter")
    reach(driver, Phase.REVIEW)
    began, game, ticks = driver.now, driver.game, driver.game.tick
    assert not driver.view.markers
    assert all(part.standing.is_alive for part in driver.view.status)
    reach(driver, Phase.OVER)
    assert driver.now - began > 1.5 * min(2, game.elapsed / 1000)
    assert (driver.game, driver.play.match.run.ticks) == (game, ticks)
    reach(driver, Phase.COUNTING)
    assert driver.play.match.number == 1


@pytest.mark.parametrize("key", ["w", "up", "enter", "r", "backspace", "x", "g", "enter pad1"])
def test_a_key_that_skips_the_review_does_nothing_else(duel, key):
    reach(duel, Phase.REVIEW)
    match = duel.play.match
    duel.press(key)
    assert (phase(duel), duel.play.match, match.run.marks) == (Phase.OVER, match, frozenset())
    reach(duel, Phase.COUNTING)
    assert all(queue.facing is queue.snake.heading for queue in match.seats.queues)


@pytest.mark.parametrize("when", [Phase.CRASHED, Phase.REVIEW, Phase.OVER])
@pytest.mark.parametrize("how", ["pause", "focus", "hidden", "stall"])
def test_a_break_between_rounds_holds_the_next(duel, when, how):
    reach(duel, when)
    if how == "pause":
        duel.press("p")
    elif how == "stall":
        duel.now += 5
    else:
        (duel.app.look_away if how == "focus" else duel.app.hide)(duel.now)
    duel.advance()
    duel.wait(60)
    assert (phase(duel), duel.play.match.number) == (Phase.OVER, 0)
    duel.press("enter", "w")
    duel.until(lambda: duel.play.match.number == 2)


def test_looking_away_while_bots_finish_the_round_holds_the_next(start):
    driver = start("brawl")
    driver.press("w")
    driver.until(lambda: not driver.game.snake.alive)
    assert "Blue" in driver.view.panel.title
    driver.app.look_away(driver.now)
    driver.wait(120)
    assert (phase(driver), driver.play.match.number) == (Phase.OVER, 0)


def test_the_card_has_rounds_and_knock_outs_and_enter_is_a_rematch(start):
    driver = start("brawl", players=2, bots=0, seed=2, setup={"level": CROSSING})
    driver.press("enter")
    driver.until(lambda: driver.play.match.run.finished and phase(driver) is Phase.REVIEW)
    driver.press("d", "right")  # Both skip it, and neither moves the selection.
    standings = driver.view.panel.blocks[-2].items
    assert [(item.text, item.value.strip()) for item in standings] == [
        ("Orange", "3 knock-outs"),
        ("Blue", "2 knock-outs"),
    ]
    driver.wait(60)
    assert driver.heading == "Orange takes the match!"
    driver.press("enter")
    assert (driver.play.match.number, driver.view.count) == (0, "3")


def test_rings_are_seen_and_heard_in_play_and_seen_in_a_replay_and_a_gif(start):
    driver = start("brawl", players=0, bots=2, first_ring=20, ring_period=20)
    rings = driver.game.rings
    driver.until(lambda: rings.warned)
    assert Cue.ALARM in driver.sound().cues
    driver.until(lambda: rings.closed and rings.warned)
    assert Cue.SPIKES in driver.sound().cues
    canvases, run = [driver.view.canvas], driver.play.match.run
    *_, last = filter(None, Film(run, driver.app.blank_view(), status, seconds=1).shots())
    driver.app.open.replay(run)
    driver.press("end")
    for canvas in (*canvases, last.view.canvas, driver.view.canvas):
        assert ring_squares(canvas, SPIKES) == rings.closed
        assert ring_squares(canvas, STRIPES) == rings.warned


def test_without_colours_a_terminal_calls_snakes_by_their_patterns(start):
    host = CharacterHost((39, 22))
    host.has_colours = False
    parts = start("brawl", host=host).view.status
    assert [part.text for part in parts[:3]] == ["Blocks 5", "Rings 5", "Stripes 5"]
