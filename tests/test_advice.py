"""What a Python for Windows that lacks curses is told."""

import re
import sys

import pytest

from glsnake import advice


@pytest.mark.parametrize(
    ("version", "remedy"),
    [
        ("3.13.1 [MSC v.1942 64 bit (ARM64)]", "Python for x64, .* pip install windows-curses"),
        ("3.14.0 free-threading build [MSC v.1944 64 bit (AMD64)]", "not a free-threaded one"),
        ("3.13.1 [MSC v.1942 64 bit (AMD64)]", " (install|inject) .*windows-curses$"),
    ],
)
def test_the_remedy_suits_the_python(monkeypatch, version, remedy):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "version", version)
        patch.setattr(sys, "version_info", (3, 13))
        given = advice.curses_remedy()
    assert re.search(remedy, given)
