"""Which score table a run belongs in."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from glsnake.levels import native
from glsnake.match.run import Run
from glsnake.records.labels import label_of
from glsnake.records.replay_format import checksum
from glsnake.records.rule_rows import row_of
from glsnake.rules.rules import Rules


class Table(NamedTuple):
    """A score table."""

    key: str
    """The same for runs that rank together, and for no others."""
    name: str
    mode: str


def table_of(run: Run) -> Table:
    """One table for each set of rules, skill of opponents and set of marks."""
    return _table(table_rules(run), table_opponents(run), tuple(sorted(run.marks)))


def unaided_table(rules: Rules) -> Table:
    """That of one person's games by these rules, with no aid."""
    return table_of(Run.begin(rules, seed=0))


def table_rules(run: Run) -> Rules:
    """Those of the run's first game, without the two that make no difference to its table."""
    return replace(run.games[0].rules, first_start=0, revision=0)


def table_opponents(run: Run) -> str:
    """The skill of the run's bots, if it has any."""
    if run.games[0].rules.bots:
        return str(run.options.get("opponents", ""))
    return ""


@lru_cache(maxsize=64)
def _table(rules: Rules, opponents: str, marks: tuple[str, ...]) -> Table:
    levels = [rules.level] if rules.level else []
    content = {
        "rules": row_of(rules, levels),
        "levels": [native.write(level) for level in levels],
        "opponents": opponents,
        "marks": marks,
    }
    return Table(checksum(content)[:16], label_of(rules, opponents, marks).full, rules.mode)
