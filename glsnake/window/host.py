"""The window as the app's host. Importing this loads no OpenGL."""

from glsnake.ui.host import Desktop


class WindowHost(Desktop):
    """Has room for any field."""

    has_pixels = True
    has_pointer = True
    has_key_releases = True
