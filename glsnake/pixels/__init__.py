"""From a view to sprites and rectangles, for the window and the GIF export."""
