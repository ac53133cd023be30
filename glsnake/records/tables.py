"""Which score table a run belongs in, and what that table is called."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from glsnake.errors import RulesError, printable
from glsnake.match.run import Run
from glsnake.rules.rules import RULES, Rules
from glsnake.words import counted

_ALWAYS_NAMED = ("width", "height", "interval", "level", "players", "bots", "stage", "revision")


class Table(NamedTuple):
    """A score table."""

    key: str
    """The same for runs that rank together, and for no others."""
    name: str
    mode: str


def table_of(run: Run) -> Table:
    """One table for each set of rules (the first game's), skill of opponents and set of marks."""
    rules = run.games[0].rules
    opponents = str(run.options.get("opponents", "")) if rules.bots else ""
    # The copy has no grid, which the cache would keep alive.
    return _table(replace(rules, first_start=0, revision=0), opponents, tuple(sorted(run.marks)))


@lru_cache(maxsize=16)
def _table(rules: Rules, opponents: str, marks: tuple[str, ...]) -> Table:
    name = ", ".join(_name_parts(rules, opponents)) + (f" ({', '.join(marks)})" if marks else "")
    return Table(_key(rules, opponents, marks), name, rules.mode)


def _key(rules: Rules, opponents: str, marks: tuple[str, ...]) -> str:
    # These bring json and hashlib, which the first frame does not wait for.
    from glsnake.levels import native
    from glsnake.records.replay_format import checksum
    from glsnake.records.rule_rows import row_of

    levels = [rules.level] if rules.level else []
    content = {
        "rules": row_of(rules, levels),
        "levels": [native.write(level) for level in levels],
        "opponents": opponents,
        "marks": marks,
    }
    return checksum(content)[:16]


def _name_parts(rules: Rules, opponents: str) -> Iterator[str]:
    place = (
        f"on {printable(rules.level.name, 40)}" if rules.level else f"{rules.width}x{rules.height}"
    )
    yield f"{rules.mode.capitalize()} {place}"
    yield f"{rules.interval} ms"
    if rules.rounds:
        yield counted(rules.players, "player")
    if rules.bots:
        yield counted(rules.bots, f"{printable(opponents, 10)} bot".lstrip())
    changed = _changed(rules)
    named = [name for name in RULES if name in changed and RULES[name].phrase]
    for name in sorted(named, key=lambda name: name != "edges"):
        value = getattr(rules, name)
        yield RULES[name].phrase.format(" + ".join(value) if isinstance(value, tuple) else value)
    if len(named) < len(changed):
        yield "other rules"


def _changed(rules: Rules) -> set[str]:
    """The rules that differ from today's mode of that name, on the same field."""
    try:
        usual = Rules.preset(rules.mode, **{rule: getattr(rules, rule) for rule in _ALWAYS_NAMED})
    except RulesError:
        return {"mode"}
    return {name for name in RULES if getattr(rules, name) != getattr(usual, name)}
