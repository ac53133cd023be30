"""What the game in play looks like in each phase."""

from typing import TYPE_CHECKING

from glsnake.art.themes import SNAKE_INKS
from glsnake.ui import report
from glsnake.ui.painter import crash_markers
from glsnake.ui.phase import Phase
from glsnake.ui.view import Marker, Panel, Row, Text, View

if TYPE_CHECKING:
    from glsnake.ui.screens.play import Play


def draw(play: "Play", view: View) -> None:
    game = play.run.game
    view.canvas = play.painter.canvas
    view.status = _status(play)
    view.hint = _hint(play)
    if play.phase is Phase.OVER:
        view.markers = crash_markers(game)
    elif play.phase is not Phase.RUNNING:
        several = len(game.snakes) > 1
        view.markers = [
            Marker("beacon", snake.head, SNAKE_INKS[seat], report.seat_name(game.rules, seat))
            if several
            else Marker("beacon", snake.head)
            for seat, snake in enumerate(game.snakes[: max(1, game.rules.players)])
            if snake.alive
        ]
    if play.phase is Phase.COUNTING:
        view.panel = Panel(f"  {play.count}  ")
    elif play.phase in (Phase.OVER, Phase.PAUSED):
        title, rows = _story(play)
        view.panel = Panel(title, (*rows, *_choices(play).values()))


def actions_by_row(play: "Play") -> dict[int, str]:
    """What a click on each row of the panel does."""
    if play.phase not in (Phase.OVER, Phase.PAUSED):
        return {}
    return dict(enumerate(_choices(play), len(_story(play)[1])))


def _story(play: "Play") -> tuple[str, list[Row]]:
    if play.phase is Phase.PAUSED:
        return "Paused", []
    title, rows = report.result(play.run)
    if play.keeper.is_record and play.run.finished and not play.run.game.rules.rounds:
        rows.insert(1, Row("* A new record! *", ink="accent"))
    if play.rival:
        lead = play.run.score - play.rival.score
        rows.append(Row("Against the ghost", f"{lead:+}", "accent" if lead > 0 else "text"))
    return title, [*rows, Row("")]


def _choices(play: "Play") -> dict[str, Row]:
    game = play.run.game
    if play.phase is Phase.PAUSED:
        choices = {"pause": Row("Go on", "Steer" if play.seats.people else "Space", "accent")}
    else:
        more = "Next round" if game.rules.rounds else "Next level" if game.winner else "Try again"
        choices = {"enter": Row("Play again" if play.run.finished else more, "Enter", "accent")}
        if game.snake.crash:
            choices["rewind"] = Row("Rewind", play.app.keymap.name("rewind"))
        if play.can_race:
            choices["race"] = Row("Race this game", "G")
    return choices | {"escape": Row("Editor" if play.trial else "Menu", "Esc")}


def _status(play: "Play") -> list[Text]:
    run = play.run
    *parts, last = report.status(run.game, run.score, run.lives, run.wins)
    if play.ghost:
        parts.append(Text(f"Lead {run.score - play.ghost.score:+}", "accent"))
    parts.append(last)
    best = play.keeper.best
    if best and not run.game.rules.rounds:
        parts.append(Text(f"Best {max(best, run.score)}", "accent" if run.score > best else "dim"))
    if "practice" in run.marks:
        parts.append(Text("Practice", "dim"))
    return parts


def _hint(play: "Play") -> str:
    rules, letters = play.run.game.rules, play.app.keymap.letters
    leave = "Esc editor" if play.trial else "Esc menu"
    if play.phase is Phase.OVER:
        return ""
    if play.seats.autopilot and rules.players:
        return f"Autopilot x{play.speed}  +/- speed  Steer to play"
    if play.phase is not Phase.RUNNING and not play.seats.people:
        return f"Space to go on  {leave}"
    if play.phase is Phase.RUNNING:
        if not play.seats.people:
            return f"{'You are out' if rules.players else f'Bots x{play.speed}'}  +/- speed"
        if play.app.setup.step:
            return "One move a key, ranked apart"
        return f"{rules.stage}. {rules.level.name}" if rules.stage and rules.level else ""
    if len(play.seats.queues) > 1:
        keys = play.app.keymap.seat_names(rules.players)
        seats = " ".join(f"{seat} {name}" for seat, name in enumerate(keys, 1))
        return seats if play.phase is Phase.COUNTING else f"Steer: {seats}"
    if play.phase is Phase.COUNTING:
        return f"First to win {rules.rounds} rounds"
    if rules.stage and rules.level and not play.run.game.tick:
        return f"{rules.stage}. {rules.level.name}: steer to start"
    begun = play.run.game.tick or play.phase is Phase.PAUSED
    return f"{letters} or arrows to {'go on' if begun else 'start'}  {leave}"
