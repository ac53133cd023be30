"""The browser's front end: the same Python, run by Pyodide. Start reading at main.py."""
