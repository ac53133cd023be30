"""The board filler. Start reading at filler.py."""
