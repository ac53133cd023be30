"""Parts that several status bars have."""

from glsnake.ui.panel import icon
from glsnake.ui.view import Text


def menu_button(moving: bool) -> Text:
    symbol = icon("pause" if moving else "gear")
    return Text("", icons=(symbol,), figure="", aside=True, key="escape")


def editor_button() -> Text:
    return Text("Esc editor", icons=(icon("pencil"),), aside=True, key="escape", caption="Editor")


def counter(words: str, symbol: str, figure: object, ink: str = "text") -> Text:
    """The words and the figure, or else an icon and the figure."""
    return Text(f"{words} {figure}".strip(), ink, (icon(symbol, ink),), str(figure))


def minutes(time_ms: float) -> str:
    """To the nearest second, as 1:07."""
    whole_minutes, seconds = divmod(round(time_ms / 1000), 60)
    return f"{whole_minutes}:{seconds:02}"
