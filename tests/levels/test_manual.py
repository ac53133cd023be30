import re
from pathlib import Path
from textwrap import dedent

from glsnake.levels import typed
from glsnake.levels.checks import check
from glsnake.levels.formats import read
from glsnake.levels.header import READERS
from glsnake.solver.search import letters, solve
from glsnake.work import finish
from tests.puzzles import game_of

DOCS = Path(__file__).parents[2] / "docs"
MANUAL, PUZZLES = ((DOCS / name).read_text("utf-8") for name in ("levels.rst", "puzzles.rst"))


def test_the_example_is_a_sound_level(tmp_path):
    example = re.search(r"code:: text\n\n(.*?)\n\n", MANUAL, re.S)[1]
    (tmp_path / "pond.level").write_text(dedent(example), "utf-8")
    level = read(tmp_path / "pond.level").level
    assert (level.name, len(level.portals), check(level)) == ("Pond", 1, [])


def test_every_setting_is_described():
    pages = MANUAL + PUZZLES
    assert [key for key in READERS if f"\n``{key}``" not in pages] == []


def test_the_puzzle_in_the_manual_has_the_solution_that_it_prints():
    sample = dedent(PUZZLES.split(".. code:: text\n\n")[1].split("\n\n")[0])
    level = typed.parse(sample, "pond.level").level
    solution = finish(solve(game_of(level)))
    assert len(solution.moves) == level.puzzle.par
    assert f'"{letters(solution.moves)}", "par": 7, "positions": {solution.positions}' in PUZZLES
