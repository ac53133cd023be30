"""What is kept: replays, and the store of scores and saved games.

For replays, start reading at replay.py. For the store, start at store.py: it hands its changes to
writer.py, and sql/ is all that touches the file.
"""
