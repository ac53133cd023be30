"""The screens of the puzzles: the book, and a puzzle in play. Start reading at screen.py."""
