"""What the status says of a match, in words and in pictures."""

from collections.abc import Iterator

from glsnake.art.themes import SNAKE_INKS
from glsnake.art.tiles import Tile
from glsnake.match.daily import MEDALS, Daily, next_medal
from glsnake.match.match import Match
from glsnake.records.entry import stopwatch
from glsnake.rules.game import Game
from glsnake.rules.rules import Rules
from glsnake.ui.panel import icon
from glsnake.ui.view import Text

MOST_HEARTS = 5


def seat_name(rules: Rules, seat: int) -> str:
    return f"P{seat + 1}" if seat < rules.players else f"B{seat + 1 - rules.players}"


def menu_button(moving: bool) -> Text:
    return Text(
        "", icons=(icon("pause" if moving else "gear"),), figure="", aside=True, key="escape"
    )


def counter(words: str, symbol: str, figure: object, ink: str = "text") -> Text:
    """The words and the figure, or else an icon and the figure."""
    return Text(f"{words} {figure}".strip(), ink, (icon(symbol, ink),), str(figure))


def minutes(time_ms: float) -> str:
    """To the nearest second, as 1:07."""
    return "{}:{:02}".format(*divmod(round(time_ms / 1000), 60))


def hearts(match: Match) -> tuple[Tile, ...]:
    lives = range(match.game.rules.lives)
    return tuple(icon("heart" if life < match.lives else "heart-empty") for life in lives)


def status(
    match: Match, lead: Text | None = None, best: Text | None = None, name: str = ""
) -> list[Text]:
    """The most important first. A name takes the place of the mode's."""
    game = match.game
    if game.rules.rounds:
        return _standings(match)
    length = Text(f"Length {len(game.snake)}", "dim", figure="")
    parts = [*_progress(match), *_timers(game), lead, length, best, *_names(match, name)]
    return [part for part in parts if part]


def _progress(match: Match) -> Iterator[Text]:
    game, rules, apples = match.game, match.game.rules, match.game.snake.apples
    if rules.sprint:
        yield counter("Time", "clock", stopwatch(round(game.elapsed)))
    else:
        yield counter("Score", "apple", match.score)
    if rules.goal:
        goal = counter(
            "Apples", "apple" if rules.sprint else "flag", f"{apples}/{rules.goal}", "accent"
        )
        yield goal._replace(share=apples / rules.goal)
    elif rules.sprint:
        filled = counter("Apples", "apple", apples, "accent")
        yield filled._replace(share=len(game.snake) / len(game.grid.floor))
    if rules.lives > MOST_HEARTS:
        yield counter("Lives", "heart", match.lives)
    elif rules.lives:
        yield Text(f"Lives {match.lives}", icons=hearts(match), figure="")
    if Daily.at_stake(match.run):
        coming = next_medal(apples)
        name, figure = (coming, f"{apples}/{MEDALS[coming]}") if coming else ("gold", "")
        words = f"{name.capitalize()} {figure}".strip()
        yield Text(words, "accent", (icon(name),), figure, apples / MEDALS[name])


def _timers(game: Game) -> Iterator[Text]:
    for twist in game.twists:
        if twist.countdown:
            yield counter(twist.name.capitalize(), twist.name, twist.countdown, "accent")
    running = [*game.snake.effects.items()]
    running += [
        (game.food[cell], life.until)
        for cell, life in game.spawner.shelf.items()
        if game.food[cell].fades
    ]
    for food, until in running:
        name = f"x{food.multiplier}" if food.multiplier > 1 else food.name.capitalize()
        seconds = f"{max(1, round((until - game.tick) * game.interval / 1000))}s"
        yield Text(f"{name} {seconds}", food.name, (Tile(food.name, food.name),), seconds)


def _names(match: Match, name: str) -> Iterator[Text]:
    rules = match.game.rules
    if cost := _cost_of_aid(match):
        yield Text(cost, "dim", aside=True)
    if rules.twists:
        icons = tuple(map(icon, rules.twists))
        yield Text("+".join(rules.twists), "dim", icons, "", aside=True)
    mode = f"Level {rules.stage}" if rules.stage else rules.mode.capitalize()
    kind = "Daily" if Daily.of(match.run) else "Sprint" if rules.sprint else mode
    yield Text("", "dim", aside=True, caption=name or kind)


def _cost_of_aid(match: Match) -> str:
    """What this game will not earn, having had a rewind, steps or the autopilot."""
    marks = match.record.marks
    if not marks:
        return ""
    if match.game.rules.stage:
        return "No stars" if "autopilot" in marks else "1 star at most"
    if Daily.of(match.run):
        return "No medal"
    return "Practice" if "practice" in marks else "Ranked apart"


def _standings(match: Match) -> list[Text]:
    game, parts = match.game, []
    for snake, won in zip(game.snakes, match.wins, strict=True):
        ink = SNAKE_INKS[snake.seat] if snake.alive else "dim"
        symbol = "person" if snake.seat < game.rules.players else "robot"
        rounds = f"{won}/{game.rules.rounds}" if snake.seat < game.rules.players else won
        part = counter("", symbol if snake.alive else "skull", rounds, SNAKE_INKS[snake.seat])
        parts.append(part._replace(text=f"{seat_name(game.rules, snake.seat)}:{won}", ink=ink))
    left = counter("", "clock", minutes((game.rules.tick_limit - game.tick) * game.interval), "dim")
    return [*parts, left._replace(aside=True)]
