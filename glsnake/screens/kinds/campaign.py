"""How the campaign is shown: lives, stars, and the way on to the next level."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from glsnake.art.tiles import Tile
from glsnake.levels.campaign import CHAPTER_LENGTH, CHAPTERS, campaign, level_at
from glsnake.levels.stars import MOST_STARS, pars, stars
from glsnake.match.kinds.campaign import CampaignRun, is_timed
from glsnake.records.entry import stopwatch
from glsnake.rules.level import Level
from glsnake.screens.causes import how_it_ended
from glsnake.screens.kinds.card import Card, Won
from glsnake.screens.kinds.look import KindLook
from glsnake.screens.kinds.parts import Result, in_tenths
from glsnake.screens.launch import new_game
from glsnake.screens.rewards import NO_REWARDS, Rewards
from glsnake.sound.cues import Cue
from glsnake.ui.app import App
from glsnake.ui.panel import Block, Item, heading, icon, star_icons, text
from glsnake.ui.status import counter
from glsnake.ui.view import Text

MOST_HEARTS = 5
STAR_CUES = {1: Cue.STAR, 2: Cue.STAR2, 3: Cue.STAR3}


class CampaignCard(Card):
    """Counts the stars, and leads to the map."""

    def choose(self, app: App) -> None:
        app.open.campaign_map()

    def won(self, app: App, rewards: Rewards) -> Won:
        return Won(f"{rewards.total_stars}/{MOST_STARS}", (icon("star"),))


class CampaignLook(KindLook):
    """A level from elsewhere has lives, but no number, stars or map."""

    kind_name = CampaignRun.name
    cards = (CampaignCard("campaign", "32 levels, from garden to temple.", place=4),)

    @property
    def _level(self) -> Level | None:
        """The level in play, if it is one of the campaign's own."""
        return level_at(self.match.game.rules.stage)

    @property
    def _cleared(self) -> Level | None:
        """The same, if it has just been won."""
        return self._level if self.match.game.winner else None

    @property
    def _lives(self) -> int:
        return CampaignRun(self.match.run).lives_left(self.match.outcomes)

    def _hearts(self) -> tuple[Tile, ...]:
        lives = range(self.match.game.rules.lives)
        return tuple(icon("heart" if life < self._lives else "heart-empty") for life in lives)

    def name(self) -> str:
        return f"Level {self.match.game.rules.stage}" if self._level else super().name()

    def progress(self) -> list[Text]:
        parts, lives = [*super().progress(), *self._clock_and_par()], self.match.game.rules.lives
        if lives > MOST_HEARTS:
            parts.append(counter("Lives", "heart", self._lives))
        elif lives:
            parts.append(Text(f"Lives {self._lives}", icons=self._hearts(), figure=""))
        return parts

    def _clock_and_par(self) -> list[Text]:
        """The par is the first that the clock has yet to pass, of those that would win a star."""
        if not (self._level and is_timed(self.match.record)):
            return []
        elapsed = self.match.game.elapsed
        parts = [counter("Time", "clock", in_tenths(elapsed))]
        won = (self.rewards_before or NO_REWARDS).stars(self._level)
        for count, seconds in reversed(list(enumerate(pars(self._level), start=2))):
            if count > won and elapsed <= 1000 * seconds:
                words = f"{count} stars in {seconds} s"
                return [*parts, Text(words, "accent", star_icons(count, count), f"{seconds}s")]
        return parts

    def cost_of_aid(self) -> str:
        if not self._level:
            return super().cost_of_aid()
        return "No stars" if "autopilot" in self.match.record.marks else "1 star at most"

    def hint_to_start(self) -> str:
        return f"{self.hint_in_play()}: steer to start" if self._level else ""

    def hint_in_play(self) -> str:
        return f"{self.match.game.rules.stage}. {self._level.name}" if self._level else ""

    def game_ended(self, app: App) -> None:
        if self._cleared and "autopilot" not in self.match.record.marks:
            self._remember_the_next_level(app, self._cleared)

    def _remember_the_next_level(self, app: App, cleared: Level) -> None:
        """If the level that was won is the one that a launch would have opened."""
        if (app.state.game, app.state.level) == ("campaign", cleared.name):
            app.state.level = campaign()[self.match.game.rules.stage % len(campaign())].name
            app.state.save()

    def menu_rows(self, app: App, again: Item) -> list[Item]:
        retry = replace(again, text="Retry")
        if self._level:
            return [retry, self.last_button(app)]
        return [retry, Item("Levels", app.open.levels, "Choose another.", icon=icon("pencil"))]

    def story(self, result: Result) -> list[Block]:
        if self._cleared:
            return self._level_cleared(self._cleared, result.rewards)
        if self.match.run.finished:
            return super().story(result)
        hearts = Block("number", (Item(badges=self._hearts()),))
        return [heading(f"Lives left: {self._lives}"), hearts, text(how_it_ended(self.match.game))]

    def _level_cleared(self, level: Level, rewards: Rewards | None) -> list[Block]:
        match = self.match
        won = stars(level, rewards.cleared) if rewards else 0
        time = Item(stopwatch(round(match.game.elapsed)), badges=star_icons(won))
        lines = [Item(f"{level.name}. Score {match.run.score}."), *self._about_stars(level, won)]
        chapter, within = divmod(match.game.rules.stage, CHAPTER_LENGTH)
        if match.run.finished:
            title = "Campaign complete!"
        elif within:
            title = "Level clear!"
        else:
            title, coming = "Chapter clear!", CHAPTERS[chapter]
            lines += [Item(f"Next: {coming.name}", ink="accent"), Item(coming.opening)]
        return [heading(title), Block("number", (time,)), text(*lines)]

    def _about_stars(self, level: Level, won: int) -> list[Item]:
        marks = self.match.record.marks
        if "autopilot" in marks:
            return [Item("The autopilot wins no stars.", ink="dim")]
        if marks:
            return [Item("Only unaided games are timed.", ink="dim")]
        if won < len(STAR_CUES) and not is_timed(self.match.record):
            return [Item("More stars need the level's own speed and rules.", ink="dim")]
        if won in (1, 2):
            return [Item(f"Next: a star in {pars(level)[won - 1]} seconds.", ink="accent")]
        return []

    @property
    def earns_rewards(self) -> bool:
        return self._level is not None

    def cheer(self, app: App, rewards: Rewards) -> None:
        if self._level and (won := stars(self._level, rewards.cleared)):
            app.sounds.cue(STAR_CUES[won])

    def first_button(self, app: App, go_on: Callable[[], None], rewards: Rewards | None) -> Item:
        if not self.match.run.finished:
            if self.match.game.winner:
                words, note = "Next", "{enter}: on to the next level."
            else:
                words, note = "Try again", "{enter}: on to the next life."
            return Item(words, go_on, app.hint(note), icon=icon("play"))
        if self._cleared and rewards:
            finale = partial(app.open.finale, rewards.cleared)
            note = app.hint("{enter}: see how it ends.")
            return Item("The end", finale, note, icon=icon("crown"))
        return super().first_button(app, go_on, rewards)

    def own_buttons(self, app: App, rewards: Rewards | None) -> list[Item]:
        if not (self._cleared and rewards and rewards.stars(self._cleared) < len(STAR_CUES)):
            return []
        retry = partial(new_game, app, replace(self.match.options, level=self._cleared))
        return [Item("Retry", retry, "This level, for more stars.", icon=icon("again"))]

    def last_button(self, app: App) -> Item:
        if not self._level:
            return super().last_button(app)
        return Item("Map", app.open.campaign_map, "Choose a level.", icon=icon("flag"))
