"""What the editor has for puzzles alone. Start reading at screen.py."""
