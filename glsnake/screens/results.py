"""What an end card says, for each kind of game."""

from datetime import date

from glsnake.art.themes import SNAKE_INKS
from glsnake.levels.campaign import CHAPTER_LENGTH, CHAPTERS
from glsnake.levels.stars import PARS, has_own_rules, stars
from glsnake.match.daily import MEDALS, Daily, medal, next_medal
from glsnake.match.match import Match
from glsnake.match.run import Run
from glsnake.match.splits import splits
from glsnake.records.entry import stopwatch
from glsnake.screens.causes import how_it_ended
from glsnake.screens.keeper import Keeper
from glsnake.screens.rewards import Rewards
from glsnake.screens.status import hearts, seat_name
from glsnake.ui.panel import Block, Item, heading, icon, labels, star_icons, text

MOST_SPLITS = 5
MOST_TICKS_SPLIT = 10_000
"""A longer sprint would take too long to play again for its splits."""


def story(
    match: Match, keeper: Keeper, rival: Run | None, rewards: Rewards | None, today: date
) -> list[Block]:
    """The rewards are None until the store has answered, and in a trial."""
    game, rules = match.game, match.game.rules
    if rules.rounds:
        return _standings(match)
    if rules.stage and game.winner and rules.level:
        return _level_cleared(match, rules.level.name, rewards)
    if not match.run.finished:
        left = Block("number", (Item(badges=hearts(match)),))
        return [heading(f"Lives left: {match.lives}"), left, text(how_it_ended(match.game))]
    if daily := Daily.of(match.run):
        return _daily(match, daily, rewards, today)
    return _score(match, keeper, rival)


def _score(match: Match, keeper: Keeper, rival: Run | None) -> list[Block]:
    game, run, sprint = match.game, match.run, match.game.rules.sprint
    title = "Finished!" if sprint else "You win!"
    if match.options.one_game:
        title = "Level clear!" if game.winner else "Crashed"
    elif keeper.is_record:
        title = "A new record!"
    elif not game.winner:
        title = "Game over"
    digits, symbol = str(run.score), "apple"
    if sprint and game.winner:
        digits, symbol = stopwatch(run.time_ms or 0), "clock"
    elif sprint and game.rules.goal:
        digits = f"{game.snake.apples}/{game.rules.goal}"
    best = (stopwatch(ms) if (ms := keeper.best_time) else None) if sprint else keeper.best
    aided = (
        [Item(f"{min(run.marks).capitalize()} game, ranked apart", ink="dim")] if run.marks else []
    )
    facts = []
    if rival:
        timed = sprint and rival.games[-1].ending.winner is not None and rival.time_ms
        facts.append(
            Item(f"Ghost {stopwatch(timed) if timed else rival.score}", icon=icon("ghost"))
        )
    result = _result(digits, symbol, keeper.is_record, best)
    return [
        heading(title),
        result,
        text(how_it_ended(match.game), *aided),
        labels(*facts),
        *_splits(match),
    ]


def _splits(match: Match) -> list[Block]:
    """A few of a sprint's times along the way, evenly spread, under their counts of apples."""
    if not match.game.rules.sprint or match.run.ticks > MOST_TICKS_SPLIT:
        return []
    times = [*splits(match.run).items()]
    shown = times[:: -max(1, -(-len(times) // MOST_SPLITS))][::-1]
    return [
        labels(*(Item(str(apples), icon=icon("apple"), ink="dim") for apples, _ in shown)),
        labels(
            *(
                Item(stopwatch(round(ms))[:-1].removeprefix("0:").removeprefix("0"))
                for _, ms in shown
            )
        ),
    ]


def _result(digits: str, symbol: str, proud: bool, best: object) -> Block:
    aside = f"Best {best}" if best and str(best) != digits else ""
    badges = (icon("trophy"),) * bool(aside)
    ink = "accent" if proud else "text"
    return Block("number", (Item(digits, value=aside, icon=icon(symbol), ink=ink, badges=badges),))


def _level_cleared(match: Match, name: str, rewards: Rewards | None) -> list[Block]:
    won, stage = stars(name, rewards.cleared) if rewards else 0, match.game.rules.stage
    time = Item(stopwatch(round(match.game.elapsed)), badges=star_icons(won))
    lines = [Item(f"{name}. Score {match.run.score}.")]
    if "autopilot" in match.record.marks:
        lines.append(Item("The autopilot wins no stars.", ink="dim"))
    elif match.record.marks:
        lines.append(Item("Only unaided games are timed.", ink="dim"))
    elif not has_own_rules(match.game.rules):
        lines.append(Item("More stars need the level's own speed and rules.", ink="dim"))
    elif won in (1, 2):
        lines.append(Item(f"Another star at {PARS[name][won - 1]} seconds."))
    chapter, within = divmod(stage, CHAPTER_LENGTH)
    title = "Level clear!" if within else "Chapter clear!"
    if match.run.finished:
        title = "Campaign complete!"
    elif not within:
        coming = CHAPTERS[chapter]
        lines += [Item(f"Next: {coming.name}", ink="accent"), Item(coming.opening)]
    return [heading(title), Block("number", (time,)), text(*lines)]


def _daily(match: Match, daily: Daily, rewards: Rewards | None, today: date) -> list[Block]:
    apples, aided = match.game.snake.apples, bool(match.run.marks)
    won = None if aided else medal(apples)
    facts = []
    if name := next_medal(apples):
        facts.append(Item(f"{name.capitalize()} at {MEDALS[name]}", icon=icon(name)))
    if days := rewards and rewards.streak(today):
        facts.append(Item(f"Streak {days}", icon=icon("flame")))
    line = "Only unaided games win medals." if aided else f"To share: {daily.line(apples)}"
    share = text(Item(line, ink="accent" if won else "dim"))
    rest = text(how_it_ended(match.game)), labels(*facts)
    return [
        heading(f"{won.capitalize()} medal!" if won else "Game over"),
        _result(str(apples), won or "apple", bool(won), rewards and rewards.apples(daily.day)),
        *((share, *rest) if won else (*rest, share)),
    ]


def _standings(match: Match) -> list[Block]:
    game, rules = match.game, match.game.rules
    prize = "match!" if match.run.finished else "round"
    title = f"{seat_name(rules, game.winner.seat)} takes the {prize}" if game.winner else "A draw"
    rows = [
        Item(
            f"{seat_name(rules, seat)} {'(player)' if seat < rules.players else '(bot)'}",
            icon=icon("person" if seat < rules.players else "robot", SNAKE_INKS[seat]),
            ink=SNAKE_INKS[seat],
            badges=star_icons(won, rules.rounds),
        )
        for seat, won in sorted(enumerate(match.wins), key=lambda standing: -standing[1])
    ]
    late = ["Time is up: the longest wins."] * (game.tick == rules.tick_limit)
    return [heading(title), text(*late, *rows)]
