"""Why a model gave no reply."""

from arena.errors import ArenaError


class Stopped(ArenaError):
    """The work cannot go on now, and the same command resumes it."""

    exit_code = 1


class CeilingReached(Stopped):
    """The next request could pass a ceiling. The user asked for that limit, so it is no failure."""

    exit_code = 0


class Declined(Stopped):
    """The model or its service's filter refused to answer."""


class Truncated(Stopped):
    """The reply reached the limit on its length."""


class TooLong(ArenaError):
    """The request does not fit the model's context window."""
