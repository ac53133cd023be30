import re
from pathlib import Path
from textwrap import dedent

from glsnake.levels.checks import check
from glsnake.levels.formats import read
from glsnake.levels.header import READERS

MANUAL = (Path(__file__).parents[2] / "docs" / "levels.rst").read_text("utf-8")


def test_the_example_is_a_sound_level(tmp_path):
    example = re.search(r"code:: text\n\n(.*?)\n\n", MANUAL, re.S)[1]
    (tmp_path / "pond.level").write_text(dedent(example), "utf-8")
    level = read(tmp_path / "pond.level").level
    assert (level.name, len(level.portals), check(level)) == ("Pond", 1, [])


def test_every_setting_is_described():
    assert [key for key in READERS if f"\n``{key}``" not in MANUAL] == []
