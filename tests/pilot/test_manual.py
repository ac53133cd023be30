import re
from pathlib import Path
from textwrap import dedent

import glsnake
from tests.pilot.games import play_out

PAGE = Path(__file__).parents[2] / "docs" / "bots.rst"


def test_the_ten_line_bot_plays(tmp_path, monkeypatch):
    block = re.search(r"code:: python\n\n((?:    .*\n|\n)+)", PAGE.read_text(encoding="utf-8"))
    source = dedent(block[1]).strip()
    assert len(source.splitlines()) == 10
    (tmp_path / "mybot.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    game = play_out(glsnake.Game(glsnake.Rules.preset("retro"), 1), f"{tmp_path}/mybot.py:steer")
    assert game.snake.score >= 20
