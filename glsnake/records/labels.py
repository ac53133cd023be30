"""What a score table is called. Its label is made from its rules, and is never stored."""

from typing import NamedTuple

from glsnake.errors import RulesError, printable
from glsnake.rules.modes import MODES
from glsnake.rules.rules import RULES, Rules
from glsnake.words import counted

_NEVER_UNUSUAL = ("width", "height", "interval", "level", "players", "bots", "stage", "revision")
"""A label says these always or never, whatever the mode has."""
_SINGULARS = {"1 apples": "1 apple", "1 lives": "1 life"}
_AIDS = {"practice": "rewound", "step": "step by step"}


class Label(NamedTuple):
    """A table's name on the command line, and in a player's words."""

    full: str
    """Such as "Retro 30x20, 50 ms, wrap edges (practice)"."""
    details: str
    """Only what sets it apart from the usual game: "200% speed, wrap edges, rewound"."""

    def ending_in(self, ending: str) -> "Label":
        return Label(self.full + ending, (self.details + ending).strip())


def label_of(rules: Rules, opponents: str, marks: tuple[str, ...]) -> Label:
    if rules.level and rules.puzzle:
        name = printable(rules.level.name, 40)
        return Label(f"Puzzle: {name}", name)
    phrases = _phrases(rules, opponents)
    return _with_marks(", ".join(phrases.values()), _details(rules, phrases), marks)


def label_without_rules(mode: str, marks: tuple[str, ...]) -> Label:
    """For a table whose rules were lost to damage."""
    return _with_marks(mode.capitalize(), [], marks)


def _with_marks(full: str, details: list[str], marks: tuple[str, ...]) -> Label:
    if marks:
        full += f" ({', '.join(marks)})"
    return Label(full, ", ".join([*details, *(_AIDS.get(mark, mark) for mark in marks)]))


def _details(rules: Rules, phrases: dict[str, str]) -> list[str]:
    usual = MODES.get(rules.mode, {})
    details = []
    if rules.sprint:
        details.append(counted(rules.goal, "apple") if rules.goal else "a full field")
    if rules.level:
        name = printable(rules.level.name, 40)
        details.append(f"from {name}" if rules.stage else name)  # A campaign goes on to others.
    elif (rules.width, rules.height) != (usual.get("width"), usual.get("height")):
        details.append(f"{rules.width} by {rules.height}")
    interval = (rules.level and rules.level.interval) or usual.get("interval", rules.interval)
    if rules.interval != interval:
        details.append(f"{interval / rules.interval:.0%} speed")
    said = {"mode", "interval", "sprint", "goal"} if rules.sprint else {"mode", "interval"}
    return details + [phrase for name, phrase in phrases.items() if name not in said]


def _phrases(rules: Rules, opponents: str) -> dict[str, str]:
    """The parts of the full label, in order, each under the name of the rule that it is about."""
    if rules.level:
        field = f"on {printable(rules.level.name, 40)}"
    else:
        field = f"{rules.width}x{rules.height}"
    phrases = {"mode": f"{rules.mode.capitalize()} {field}", "interval": f"{rules.interval} ms"}
    if rules.rounds:
        phrases["players"] = counted(rules.players, "player")
    if rules.bots:
        phrases["bots"] = counted(rules.bots, f"{printable(opponents, 30)} bot".lstrip())

    unusual = _unusual(rules)
    for name in ("edges", *RULES):  # The edges come first.
        if name in unusual and RULES[name].phrase:
            value = getattr(rules, name)
            if isinstance(value, tuple):
                value = " + ".join(value)
            phrase = RULES[name].phrase.format(value)
            phrases[name] = _SINGULARS.get(phrase, phrase)
    if any(not RULES[name].phrase for name in unusual):
        phrases["others"] = "other rules"
    return phrases


def _unusual(rules: Rules) -> set[str]:
    """The rules that differ from today's mode of that name, on the same field."""
    try:
        usual = Rules.preset(rules.mode, **{name: getattr(rules, name) for name in _NEVER_UNUSUAL})
    except RulesError:
        return {"mode"}
    return {name for name in RULES if getattr(rules, name) != getattr(usual, name)}
