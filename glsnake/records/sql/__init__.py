"""The store as a SQLite file. The first frame waits for none of this but queries.py."""
