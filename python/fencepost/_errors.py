"""Everything that fencepost raises."""


class Error(Exception):
    """The base of the others."""

    __module__ = "fencepost"


class InputError(Error, ValueError):
    """Bad input, with the message of the command. No call was paid for."""

    __module__ = "fencepost"


class Blocked(Error):
    """A defense refused the content. Don't give it to the model."""

    __module__ = "fencepost"


class Refused(Error):
    """A defense refused a tool call. The message quotes no argument, so the model may be told it."""

    __module__ = "fencepost"


class DefenseFailed(Error):
    """A defense's question got no clear answer, so nothing is known of the content or the call."""

    __module__ = "fencepost"
