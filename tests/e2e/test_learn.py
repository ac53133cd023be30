"""docs/learn.py, from an empty table to a game in a real window."""


from tests.e2e.window import ROOT

SCRIPT = ROOT / "docs" / "learn.py"
