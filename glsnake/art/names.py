"""What snakes are called: by their colours, or where there are none by their patterns."""

from glsnake.art.decor import COLOURS, Decor
from glsnake.art.snake import pattern_of
from glsnake.art.themes import SNAKE_INKS


def snake_names(decor: Decor) -> dict[str, str]:
    """By ink."""
    theme = decor.theme
    if not theme.snake_names:
        return {ink: pattern_of(ink, decor).capitalize() for ink in SNAKE_INKS}
    names = dict(zip(SNAKE_INKS, theme.snake_names.split(), strict=True))
    if decor.colour in COLOURS and not theme.monochrome:
        names[decor.displaced_ink] = names["snake0"]
        names["snake0"] = decor.colour.capitalize()
    return names
