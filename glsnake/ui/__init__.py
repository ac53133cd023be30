"""The app, keys, the view and panels: what every screen and front end shares."""
