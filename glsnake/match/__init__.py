"""A run of games: its options, its seats and its record. No screen, no disk and no clock."""
