"""The store as a SQLite file. Importing queries.py and boards.py does not import sqlite3."""
