"""The choices about the meadow: a twist, a mix of them or a sprint, and its size and speed."""

from dataclasses import replace
from functools import partial
from random import choice, sample

from glsnake.match.medals import MARKS_BY_CHALLENGE
from glsnake.match.options import Options
from glsnake.rules.twists import TWISTS
from glsnake.screens.choosing import options_for, play
from glsnake.screens.medals import best_medal, challenge_for, medal_line, why_no_medals
from glsnake.screens.preview import PreviewMenu
from glsnake.screens.rewards import NO_REWARDS, Rewards
from glsnake.screens.setups import setup_row
from glsnake.settings.next_game import SETUPS
from glsnake.ui.app import App
from glsnake.ui.menu import Content
from glsnake.ui.panel import Block, Item, buttons, cards, icon, labels

SPRINTS = {"sprint-25": 25, "sprint-50": 50, "sprint-100": 100, "sprint-full": 0}
"""The goal of each. 0 is a full field."""
CHALLENGES = (*TWISTS, *SPRINTS)
"""A card each."""
FIRST_CARD = 2
"""Two buttons come before the cards."""
PICTURE_HEIGHT = 140
CLOSE_UP = {"width": 20, "height": 8, "interval": 170, "length": 5}
CLOSE_UP_APPLES = 12


class Meadow(PreviewMenu):
    """A card plays at once. While twists are being mixed, it is a switch instead."""

    def __init__(self, app: App) -> None:
        self._rewards = NO_REWARDS
        self._is_mixing = False
        super().__init__(app, "Meadow", self._list)
        last = challenge_for(options_for(app, app.state.game)) if self._was_last_played else None
        if last and last.id in CHALLENGES:
            self.selected = FIRST_CARD + CHALLENGES.index(last.id)
        app.store.ask(partial(Rewards.read, app.store), self._fill)

    def press(self, key: str) -> None:
        if key == "escape" and self._is_mixing:
            self._set_mixing(False)
        else:
            super().press(key)

    def close(self) -> None:
        self.app.state.save()

    @property
    def _was_last_played(self) -> bool:
        return self.app.state.game in ("twists", "sprint")

    def _fill(self, rewards: Rewards) -> None:
        self._rewards = rewards
        self.refresh()

    def _list(self) -> Content:
        return self._mixer() if self._is_mixing else self._challenges()

    def _selected_among(self, names: tuple[str, ...]) -> str | None:
        number = self.selected - FIRST_CARD
        return names[number] if 0 <= number < len(names) else None

    def _picture(self, twists: tuple[str, ...], card_count: int) -> Block:
        """The twists from close up, or else the whole meadow while a dial is selected."""
        if self.selected >= FIRST_CARD + card_count:
            whole = replace(options_for(self.app, "meadow"), pilot="hard")
            return self.preview(whole, PICTURE_HEIGHT)
        options = Options("meadow", flags={**CLOSE_UP, "twists": twists})
        return self.preview(options, PICTURE_HEIGHT, CLOSE_UP_APPLES)

    def _dials(self) -> Block:
        """Side by side, where Left and Right are needed to move: a press gives the next value."""
        options, dials = options_for(self.app, "meadow"), []
        for name in SETUPS:
            row = setup_row(self.app, name, "meadow", options, None)
            assert row.adjust
            dials.append(Item(f"{row.text}: {row.value}", partial(row.adjust, 1), row.note))
        return cards(*dials)

    # One game a card.

    def _challenges(self) -> Content:
        name = self._selected_among(CHALLENGES) or "meadow"
        plain = options_for(self.app, "meadow")
        if challenge_for(plain):
            medals = medal_line(MARKS_BY_CHALLENGE[name], self._rewards.medals(name))
        else:
            medals = labels(Item(why_no_medals(plain), icon=icon("medal-empty"), ink="dim"))
        mix = partial(self._set_mixing, True)
        return [
            self._picture((name,) if name in TWISTS else (), len(CHALLENGES)),
            medals,
            buttons(
                Item(
                    "Play",
                    partial(play, self.app, "meadow"),
                    "The plain meadow: eat, and grow.",
                    icon=icon("play"),
                    badges=(best_medal(self._rewards.medals("meadow")),),
                ),
                Item("Mix twists", mix, "Several at once, for no medal.", icon=icon("dice")),
            ),
            cards(*map(self._card, CHALLENGES), columns=4, lines=4),
            self._dials(),
        ]

    def _card(self, name: str) -> Item:
        medal = (best_medal(self._rewards.medals(name)),)
        if name in TWISTS:
            play_it = partial(self._play_twists, [name])
            return Item(
                name.capitalize(), play_it, TWISTS[name].about, icon=icon(name), badges=medal
            )
        goal = SPRINTS[name]
        note = (
            f"Eat {goal} apples against the clock." if goal else "Fill the field against the clock."
        )
        return Item(f"Sprint {goal or 'all'}", partial(self._play_sprint, goal), note, badges=medal)

    def _play_twists(self, twists: list[str]) -> None:
        self.app.state.twists = sorted(twists)
        play(self.app, "twists" if twists else "meadow")

    def _play_sprint(self, goal: int) -> None:
        self.app.state.goal = goal
        play(self.app, "sprint")

    # Mixing twists.

    def _set_mixing(self, is_mixing: bool) -> None:
        self._is_mixing = is_mixing
        self.panel = self.panel._replace(title="Mix twists" if is_mixing else "Meadow")
        self.selected = FIRST_CARD if is_mixing and not self._mix else 0
        self.refresh()

    @property
    def _mix(self) -> list[str]:
        return [name for name in TWISTS if name in self.app.state.twists]

    def _mixer(self) -> Content:
        mix, selected = self._mix, self._selected_among(tuple(TWISTS))
        switches = [
            Item(
                name.capitalize(),
                partial(self._switch, name),
                twist.about,
                icon=icon(name),
                on=name in mix,
            )
            for name, twist in TWISTS.items()
        ]
        playing = " + ".join(mix) if len(mix) <= 3 else f"{len(mix)} twists at once"
        note = f"Play {playing}." if mix else "No twist is switched on."
        return [
            self._picture((selected,) if selected else tuple(mix), len(TWISTS)),
            buttons(
                Item("Play", partial(self._play_twists, mix), note, icon=icon("play")),
                Item("Surprise me", self._surprise, "Two or three, by chance.", icon=icon("dice")),
            ),
            cards(*switches, columns=4),
            self._dials(),
        ]

    def _switch(self, name: str) -> None:
        mix = self._mix
        if name in mix:
            mix.remove(name)
        else:
            mix.append(name)
        self.app.state.twists = sorted(mix)

    def _surprise(self) -> None:
        """A mix that differs from the one that is on."""
        others = [name for name in TWISTS if name not in self._mix[:3]]
        self.app.state.twists = sorted(sample(others, choice((2, 3))))
