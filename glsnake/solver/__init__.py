"""Searches through a puzzle's positions, with the engine's own `snapshot` and `restore`."""
