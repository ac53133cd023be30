"""Getting the rows back from a damaged store. Start reading at salvage.py."""
