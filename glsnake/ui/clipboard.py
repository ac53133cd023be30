"""The desktop's clipboard, which neither GLUT nor curses can reach.

The library is imported late, since that connects to the display. Some processors have no build
of it.
"""


def copy(text: str) -> bool:
    """Returns whether it worked."""
    try:
        import copykitten

        copykitten.copy(text)
    except Exception:  # Without the library, there is no name for its error.
        return False
    return True


def paste() -> str:
    """Empty if it holds no text, or cannot be read."""
    try:
        import copykitten

        return str(copykitten.paste())
    except Exception:
        return ""
