import random
import sys
import threading
from functools import partial

import pytest

from glsnake import Direction, Game, Rules
from glsnake.errors import InputError
from glsnake.pilot.background import Background
from glsnake.pilot.base import PilotError
from glsnake.pilot.choose import checked_opponents, make_pilot
from glsnake.pilot.watchdog import inside_bot
from glsnake.work import ThreadWorker
from tests.pilot.games import field, play_out


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)

    def write(source):
        (tmp_path / "bot.py").write_text("import sys\nfrom glsnake import Direction\n" + source)
        return f"{tmp_path / 'bot.py'}:steer"

    return write


@pytest.mark.parametrize("spec", ["BEST", "Easy", "normal", "hArD"])
def test_names_are_in_any_case(spec):
    assert isinstance(make_pilot(spec)(Game(field(8, 8), 1)), Direction)


@pytest.mark.parametrize("spec", ["", "bets", "bot.py:", ":steer", "bot.py:a b"])
def test_a_bad_spec_lists_the_good_ones(spec):
    with pytest.raises(InputError, match="use best, easy, normal, hard or FILE"):
        make_pilot(spec)


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"cannot read the bot .*none\.py: No such file"):
        make_pilot(f"{tmp_path}/none.py:steer")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def steer(game:", "SyntaxError"),
        ("import nothing_of_the_kind", "ModuleNotFoundError on line 3"),
        ("sys.exit(3)", "SystemExit on line 3: 3"),
        ("steer = 4", "has no function 'steer'"),
    ],
)
def test_a_bad_file_fails_at_once(bot, source, message):
    with pytest.raises(InputError, match=message):
        make_pilot(bot(source))


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ("1 / 0", "raised ZeroDivisionError on line 4: division by zero"),
        ("sys.exit()", "raised SystemExit on line 4"),
        ("'up'", "returned 'up'"),
        ("1", "returned 1"),
        ("game.step()", "stepped the game"),
        ("setattr(game.snake, 'score', 99)", "changed the score"),
        ("setattr(game.snake, 'heading', Direction.UP)", "changed a snake"),
        ("game.snake.body.clear()", "changed a snake"),
        ("setattr(game, 'outcome', 'won')", "changed the game"),
    ],
)
def test_a_fault_is_reported_with_its_seed_and_tick(bot, action, message):
    spec = bot(f"def steer(game):\n    return {action} if game.tick == 2 else None")
    with pytest.raises(PilotError, match=f"seed 7, tick 2: the bot bot.py:steer {message}"):
        play_out(Game(field(20, 20), 7), spec)


def test_an_interrupt_is_not_the_bots_fault(bot):
    with pytest.raises(KeyboardInterrupt):
        play_out(Game(field(8, 8), 1), bot("def steer(game): raise KeyboardInterrupt"))


def test_each_pilot_has_globals_of_its_own(bot):
    spec = bot("turns = list(Direction)\ndef steer(game): return turns.pop()")
    game, first = Game(field(8, 8), 1), make_pilot(spec)
    assert [first(game), first(game), make_pilot(spec)(game)] == [4, 3, 4]


def test_a_bot_can_try_moves_on_a_copy(bot):
    spec = bot("import copy\ndef steer(game):\n    trial = copy.deepcopy(game)\n    trial.step()\n")
    rules = field(40, 8, "classic", food_chance=0.5)
    played, plain = play_out(Game(rules, 1), spec, ticks=20), Game(rules, 1)
    for _ in range(20):
        plain.step()
    assert played.food == plain.food


def test_a_bot_that_is_dropped_stops_looping(bot):
    spec = bot(
        "def steer(game):\n    while True:\n        try: abs(1)\n        except Exception: 0"
    )
    before = set(threading.enumerate())
    pilot = Background(partial(make_pilot, spec), Game(field(8, 8), 1), ThreadWorker())
    [thread] = set(threading.enumerate()) - before
    while thread.ident not in inside_bot:
        assert not pilot.has_answered()
    del pilot
    thread.join(30)
    assert not thread.is_alive()


def test_two_bots_each_have_their_own_helper_and_leave_chance_alone(tmp_path):
    pilots = []
    for way in ("UP", "DOWN"):
        (tmp_path / way).mkdir()
        (tmp_path / way / "ways.py").write_text(
            f"from glsnake import Direction as D\nway = D.{way}"
        )
        source = (
            "def steer(game):\n    import random, ways\n    random.seed(1)\n    return ways.way"
        )
        (tmp_path / way / "bot.py").write_text(source)
        pilots.append(make_pilot(f"{tmp_path / way}/bot.py:steer"))
    game, chance = Game(field(8, 8), 1), random.getstate()
    assert [pilot(game).name for pilot in pilots * 2] == ["UP", "DOWN"] * 2
    assert (random.getstate(), "ways" in sys.modules) == (chance, False)


@pytest.mark.parametrize("mode", ["brawl", "arena"])
@pytest.mark.parametrize("seed", range(4))
def test_a_bot_in_a_later_seat_sees_the_real_game_with_itself_first(bot, mode, seed):
    def seen(game):
        return [list(snake) for snake in game.snakes], dict(game.food), game.tick

    game = Game(Rules.preset(mode, bots=3, tick_limit=300), seed)
    watcher = make_pilot(bot("def steer(game): sys.shown = game"), 2, seed)
    players = [make_pilot("easy", seat, seed) for seat in range(4)]
    while game.outcome is None:
        watcher(game)
        assert seen(vars(sys).pop("shown")) == seen(game.seen_by(2))
        game.step(
            *[
                play(game) if one.alive else None
                for play, one in zip(players, game.snakes, strict=True)
            ]
        )


def test_a_file_alone_means_its_steer(tmp_path):
    bot = tmp_path / "Ada.PY"
    bot.write_text("from glsnake import Direction\ndef steer(game):\n    return Direction.UP\n")
    [spec] = checked_opponents(str(bot))
    assert make_pilot(spec)(Game(Rules.preset("meadow"), 1)) is Direction.UP
