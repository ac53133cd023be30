"""Builds the browser game as static files, and serves them. scripts/web runs it."""
