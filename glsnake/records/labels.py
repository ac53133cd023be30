"""What a score table is called. Its label is made from its rules, and is never stored."""

from typing import NamedTuple

from glsnake.errors import RulesError, printable
from glsnake.rules.rules import RULES, Rules
from glsnake.words import counted

_NEVER_UNUSUAL = ("width", "height", "interval", "level", "players", "bots", "stage", "revision")
"""A label says these always or never, whatever the mode has."""


class Label(NamedTuple):
    """Such as "Retro 30x20, 100 ms, wrap edges (practice)"."""

    full: str
    short: tuple[str, ...]
    """For a narrow list: ever shorter ones, which keep what sets the table apart."""

    def ending_in(self, ending: str) -> "Label":
        return Label(self.full + ending, tuple(words + ending for words in self.short))


def label_of(rules: Rules, opponents: str, marks: tuple[str, ...]) -> Label:
    if rules.level and rules.puzzle:
        name = printable(rules.level.name, 40)
        return Label(f"Puzzle: {name}", (name,))
    phrases = _phrases(rules, opponents)
    full = ", ".join(phrases.values())

    short = []
    if {"goal", "sprint"} <= phrases.keys() and not rules.twists:
        del phrases["goal"]
        phrases["sprint"] = f"sprint {rules.goal}"
    short.append(", ".join(phrases.values()))
    del phrases["interval"]
    short.append(", ".join(phrases.values()))
    if not rules.level:
        phrases["mode"] = rules.mode.capitalize()
    short.append(", ".join(phrases.values()))
    if "twists" in phrases:
        phrases["twists"] = counted(len(rules.twists), "twist")
    short.append(", ".join(phrases.values()))
    return _with_marks(Label(full, tuple(short)), marks)


def label_without_rules(mode: str, marks: tuple[str, ...]) -> Label:
    """For a table whose rules were lost to damage."""
    return _with_marks(Label(mode.capitalize(), (mode.capitalize(),)), marks)


def _with_marks(label: Label, marks: tuple[str, ...]) -> Label:
    return label.ending_in(f" ({', '.join(marks)})") if marks else label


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
        phrases["bots"] = counted(rules.bots, f"{printable(opponents, 10)} bot".lstrip())

    unusual = _unusual(rules)
    for name in ("edges", *RULES):  # The edges come first.
        if name in unusual and RULES[name].phrase:
            value = getattr(rules, name)
            if isinstance(value, tuple):
                value = " + ".join(value)
            phrases[name] = RULES[name].phrase.format(value)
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
