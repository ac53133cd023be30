"""Joining a brawl or a match in the arena."""
