"""The `fencepost` command."""

import signal
import sys

from . import _native
from ._flags import program


def main() -> None:
    # Python's own handler would wait for the command to return.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.main(program(), sys.argv[1:]))


if __name__ == "__main__":
    main()
