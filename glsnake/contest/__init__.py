"""A contest between any number of bots, each in a process of its own."""
