"""The window as the app's host. Importing this loads no OpenGL."""

from glsnake.ui.host import Desktop


class WindowHost(Desktop):
    """A host with pixels and a mouse, and no limit on the size of the field."""

    has_pixels = True
    has_own_window = True
    has_pointer = True
    has_key_releases = True
