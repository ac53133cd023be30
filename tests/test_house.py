"""What holds for every file of the package, and no linter checks."""

import ast
from collections import Counter
from pathlib import Path

import pytest

import glsnake

PACKAGE = Path(glsnake.__file__).parent


@pytest.fixture(scope="module")
def classes():
    found = [
        (file.relative_to(PACKAGE), node)
        for file in sorted(PACKAGE.rglob("*.py"))
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.ClassDef)
    ]
    assert "Game" in [node.name for _, node in found]
    return found


def test_every_class_has_a_docstring(classes):
    assert [f"{file}: {node.name}" for file, node in classes if not ast.get_docstring(node)] == []


def test_no_two_classes_share_a_name(classes):
    uses = Counter(node.name.lstrip("_") for _, node in classes)
    twice = [f"{file}: {node.name}" for file, node in classes if uses[node.name.lstrip("_")] > 1]
    assert twice == []
