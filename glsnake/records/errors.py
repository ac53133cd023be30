"""What can go wrong with a replay or the store."""

from glsnake.errors import InputError


class ReplayError(InputError):
    """A replay that cannot be read, written or trusted."""


class NewerReplayError(ReplayError):
    """A replay in a format that this version does not know."""


class UnavailableError(Exception):
    """The store cannot be used now. The message is the reason, as a clause."""


class NewerStoreError(UnavailableError):
    """A store of a version that this release does not know."""

    def __init__(self) -> None:
        super().__init__("the store is from a newer glsnake")


class DamageError(Exception):
    """The file is not a sound glsnake store."""
