"""A hint names actions, as in "{enter} selects  {escape} back", and the host words them."""

from string import Formatter

from glsnake.settings.config import Settings
from glsnake.ui.host import Host

BETWEEN_PHRASES = "  "


def worded(hint: str, host: Host, settings: Settings) -> str:
    """A phrase is left out if the host has no key or button for its action."""
    phrases = []
    for phrase in hint.split(BETWEEN_PHRASES):
        actions = [action for _, action, _, _ in Formatter().parse(phrase) if action]
        names = {action: host.name_of(action, settings) for action in actions}
        if None not in names.values():
            phrases.append(phrase.format_map(names))
    return BETWEEN_PHRASES.join(phrases)
