"""The level editor. `opening` leads in, and `screen` is where the keys arrive."""
