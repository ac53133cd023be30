"""The game in play. `Play` takes the keys, `Loop` runs the clock, and `Session` keeps the run."""
