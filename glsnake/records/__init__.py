"""What is kept: replays, and the store of scores and saved games."""
