"""The parts that need no browser."""

import json

import pytest

from glsnake.errors import InputError
from glsnake.web.keys import name_key
from glsnake.web.pads import BrowserPads
from glsnake.web.site.build import WEB, build


@pytest.mark.parametrize(
    ("typed", "place", "control", "takes_text", "key"),
    [
        ("ArrowUp", "ArrowUp", False, False, "up"),
        ("z", "KeyW", False, False, "z"),
        ("ц", "KeyW", False, False, "w"),
        ("ц", "KeyW", False, True, "ц"),
        ("8", "Numpad8", False, False, "8 keypad"),
        ("я", "KeyZ", True, True, "ctrl-z"),
        ("r", "KeyR", True, False, None),
        ("F5", "F5", False, False, None),
    ],
)
def test_keys_go_by_letter_or_by_place_and_the_browser_keeps_its_own(
    typed, place, control, takes_text, key
):
    assert name_key(typed, place, control, takes_text) == key


def test_a_pads_stick_and_its_unplugging():
    pads = BrowserPads()
    for report in ([None, [[], -1000, 0]], [None, None]):
        pads.take(json.dumps(report))
    assert pads.events[0] == ("press", "left pad2")
    assert pads.events[-1][0] == "unplug"


def test_a_build_never_replaces_another_site(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(InputError, match="holds another site"):
        build(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_npms_packages_are_pinned_and_may_come_from_any_mirror():
    packages = json.loads((WEB / "package-lock.json").read_text())["packages"]
    installed = [package for path, package in packages.items() if path]
    assert all("integrity" in package and "resolved" not in package for package in installed)
