"""Runs after all the twists, and sees to it that every apple can still be reached."""

from collections.abc import Sequence, Set

from glsnake.rules.board import SNAKE
from glsnake.rules.events import EventKind
from glsnake.rules.flood import flood
from glsnake.rules.twists.apple_twist import AppleTwist
from glsnake.rules.twists.twist import Twist
from glsnake.rules.twists.world import World

MOST_BROUGHT = 3
"""Any further apples on the field are plain ones."""
CHECKED_AFTER = (EventKind.ATE, EventKind.PUSHED, EventKind.HARDENED)
"""Only ticks with these events cost in proportion to the field."""


class Referee(Twist):
    """Lets the twists that bring apples take turns, and moves any apple that cannot be reached."""

    name = "referee"

    def __init__(self, world: World, seed: int, twists: Sequence[Twist]) -> None:
        super().__init__(world, seed)
        self._twists = twists
        self._apple_twists = [twist for twist in twists if isinstance(twist, AppleTwist)]
        self._turn = 0
        self._begun = False
        if self._apple_twists:
            world.spawner.bring_apple = self._bring_apple

    def place(self) -> None:
        world = self.world
        if self._begun and not any(event.kind in CHECKED_AFTER for event in world.log):
            return
        self._begun = True
        reach = set(world.reach(world.snake.body[0]))
        # An apple in a dead end can be reached, but only once.
        dead_ends = self._dead_ends()
        if world.revision >= 1 and any(twist.moves_the_head for twist in self._twists):
            dead_ends -= self._entered(dead_ends)  # An apple there may be the only way out.
        for squares in (reach - dead_ends, reach):
            if any(map(world.is_free, squares)):
                self._move_apples_into(squares)
                return

    @property
    def acts_in_trials(self) -> bool:
        return False

    @property
    def state(self) -> object:
        return self._turn

    def _bring_apple(self) -> bool:
        if sum(len(twist.brought) for twist in self._apple_twists) >= MOST_BROUGHT:
            return False
        twist = self._apple_twists[self._turn % len(self._apple_twists)]
        self._turn += 1
        return twist.bring_apple()

    def _move_apples_into(self, reach: Set[int]) -> None:
        """Each is brought again by the twist that brought it, if there is room for that."""
        world, spawner = self.world, self.world.spawner
        lost: list[AppleTwist | None] = []
        for twist in self._apple_twists:
            for square in [at for at in twist.brought if not twist.can_be_had(at, reach)]:
                twist.withdraw(square)
                lost.append(twist)
        for cell, food in list(spawner.food.items()):
            if food is spawner.diet.apple and world.grid.square(cell) not in reach:
                spawner.remove(cell)
                lost.append(None)
        if not lost:
            return
        with world.board.avoiding(at for at in world.grid.floor if at not in reach):
            for brought_by in lost:
                if brought_by and brought_by.bring_apple():
                    continue
                if (free := self.find()) is None:
                    spawner.missing += 1
                else:
                    world.add_apple(free)

    def _entered(self, dead_ends: set[int]) -> set[int]:
        """All that lies ahead of the head, if that is nothing but a dead end."""
        world, head = self.world, self.world.snake.body[0]

        def onward(square: int) -> list[int]:
            return [at for at in world.exits(square) if world.board.table[at] != SNAKE]

        ahead = set[int]()
        for square in flood(onward(head), onward):
            if square not in dead_ends:
                return set()
            ahead.add(square)
        return ahead

    def _dead_ends(self) -> set[int]:
        exits, dead = self.world.exits, set[int]()
        solids = (at for twist in self._twists if twist.makes_dead_ends for at in twist.things)
        # Beside a one-way portal the order matters, and a set's is not promised.
        suspects = sorted({side for at in solids for side in exits(at)})
        for square in suspects:
            onward = [at for at in exits(square) if at not in dead]
            if len(onward) < 2 and square not in dead:
                dead.add(square)
                suspects += onward
        return dead
