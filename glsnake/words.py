"""Small helpers for the words that are shown."""


def counted(count: int, noun: str) -> str:
    """As in "1 apple" and "1,200 apples"."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
