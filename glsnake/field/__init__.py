"""From a game to a canvas: its tiles, what glides over them, and the answers to its events."""
